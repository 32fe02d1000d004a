import { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';

export interface NamedContent {
  name: string;
  content: Buffer | string | AsyncIterable<Uint8Array | string>;
}

/** Takes each file only when the reader has had the one before, so memory stays flat. */
export async function* zipOf(
  files: AsyncIterable<NamedContent> | NamedContent[],
): AsyncIterable<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());

  async function fill(): Promise<void> {
    for await (const { name, content } of files) {
      const source = Readable.from(content, { objectMode: false });
      zip.addReadStream(source, name, { compress: !name.endsWith('.jpg') });
      await finished(source);
    }
    zip.end();
  }

  zip.on('error', (error: Error) => output.destroy(error));
  fill().catch((error: Error) => output.destroy(error));
  yield* output;
}
