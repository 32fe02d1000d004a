import { createTestServices, ReunionProcess, type TestServices } from '@reunion/testing';
import { onTestFinished } from 'vitest';

export async function run(
  args: string[],
  env: Record<string, string> = {},
): Promise<{ code: number | null; output: string }> {
  const command = new ReunionProcess(args, env);
  return { code: await command.exited, output: command.output };
}

/** Finishers run last to first, so the process stops before its data is removed. */
export function started(command: ReunionProcess): Promise<ReunionProcess> {
  onTestFinished(() => command.stop().then(() => {}));
  return command.ready();
}

export async function services(options?: { embedded: boolean }): Promise<TestServices> {
  const created = await createTestServices(options);
  onTestFinished(() => created.remove());
  return created;
}
