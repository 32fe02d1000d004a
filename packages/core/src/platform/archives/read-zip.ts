import { isUtf8 } from 'node:buffer';
import { BYTES_PER_MEGABYTE, MAX_UNPACKED_MEGABYTES, MAX_ZIP_ENTRIES } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import yauzl from 'yauzl';

export interface ZipEntry {
  size: number;
  read(): AsyncIterable<Buffer>;
}

export function isZip(bytes: Buffer): boolean {
  return bytes.toString('latin1', 0, 4) === 'PK\u0003\u0004';
}

/** A Mac writes its names in UTF-8 without saying so. */
function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: yauzl.Entry): string {
  const UTF8 = 0x800;
  const flags = isUtf8(fileNameRaw) ? UTF8 : generalPurposeBitFlag;
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}

/**
 * The files of a ZIP by their paths, which are only ever keys. Nothing is unpacked here: the limit
 * is on the sizes that the archive states, and reading fails past the size of an entry.
 */
export async function openZip(bytes: Buffer): Promise<Map<string, ZipEntry>> {
  const files = new Map<string, ZipEntry>();
  let total = 0;
  try {
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > MAX_ZIP_ENTRIES)
      throw new Problem('too_many_files', { max: MAX_ZIP_ENTRIES });

    for await (const entry of zip.eachEntry()) {
      total += entry.uncompressedSize;
      if (total > MAX_UNPACKED_MEGABYTES * BYTES_PER_MEGABYTE)
        throw new Problem('archive_too_large', { max: MAX_UNPACKED_MEGABYTES });
      if (entry.isEncrypted()) throw new Problem('file_locked');
      files.set(nameOf(entry), {
        size: entry.uncompressedSize,
        async *read() {
          try {
            yield* await zip.openReadStreamPromise(entry);
          } catch {
            throw new Problem('archive_damaged');
          }
        },
      });
    }
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('archive_damaged');
  }
  return files;
}
