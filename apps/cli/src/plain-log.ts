import { z } from '@reunion/contracts/zod';

const entrySchema = z.object({
  level: z.number(),
  msg: z.string(),
  error: z.object({ message: z.string() }).optional(),
});

const ERROR_LEVEL = 50;
const MOST_REMEMBERED = 100;

/** The first sentence of an error says what happened. */
function causeOf(message: string): string {
  return message.replace(/^Error: /, '').split(/\. |\n/)[0] ?? '';
}

/** Turns the log's JSON into sentences. Work that is retried warns only once. */
export function plainLog(): { write(json: string): void } {
  const warned = new Set<string>();
  return {
    write(json) {
      const { level, msg, error } = entrySchema.parse(JSON.parse(json));
      const cause = error ? `\n    ${causeOf(error.message)}` : '';
      if (level >= ERROR_LEVEL) return console.log(`  Error: ${msg}${cause}`);
      if (warned.has(msg + cause)) return;

      if (warned.size === MOST_REMEMBERED) warned.clear();
      warned.add(msg + cause);
      console.log(`  Note: ${msg}${cause}`);
    },
  };
}
