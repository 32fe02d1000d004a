import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

/** Some at a time. Only a line feed ends a line: readline would also split at U+2028 in someone's text. */
export async function* gzippedLines(content: AsyncIterable<Buffer>): AsyncIterable<string[]> {
  // A failure reaches the loop below, since the pipeline destroys its last stream with it.
  const text: AsyncIterable<string> = pipeline(
    content,
    createGunzip({ chunkSize: 256 * 1024 }),
    () => {},
  ).setEncoding('utf8');
  let rest = '';
  for await (const chunk of text) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    if (lines.length > 0) yield lines;
  }
}
