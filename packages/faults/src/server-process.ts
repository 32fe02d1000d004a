import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { waitFor } from '@reunion/testing';

/** A server that can be stopped and started again. */
export class ServerProcess {
  private child: ChildProcess | undefined;

  constructor(
    private readonly command: [string, ...string[]],
    /** Throws until the server serves. */
    private readonly probe: () => Promise<unknown>,
    private readonly options: SpawnOptions = {},
  ) {}

  async start(): Promise<void> {
    const [program, ...args] = this.command;
    const child = (this.child = spawn(program, args, this.options));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (bytes: Buffer) => (output = (output + bytes.toString()).slice(-2000)));
    }
    await once(child, 'spawn');
    await waitFor(
      program,
      () => {
        if (child.exitCode !== null) throw new Error(`${program} did not start:\n${output}`);
        return this.probe().then(
          () => true,
          () => false,
        );
      },
      120_000,
    );
  }

  /** With no time to tidy up. PostgreSQL takes SIGQUIT for that, and passes it to its children. */
  async kill(): Promise<void> {
    const { child, options } = this;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(options.killSignal ?? 'SIGKILL');
    await once(child, 'exit');
  }
}
