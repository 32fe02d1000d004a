import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasErrorCode } from '@reunion/core';

/** An erasure's job may remove a file between the listing and the reading. */
async function readUnlessGone(path: string): Promise<Buffer | null> {
  try {
    return await readFile(path);
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT')) return null;
    throw error;
  }
}

/** The files of a folder of mails or texts, oldest first. */
export async function readOutbox(folder: string, extension: string): Promise<Buffer[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const files = await Promise.all(
    names
      .filter((name) => name.endsWith(extension))
      .toSorted()
      .map((name) => readUnlessGone(join(folder, name))),
  );
  return files.filter((file) => file !== null);
}
