import { createReadStream } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { hasErrorCode } from '../error-code.ts';
import { asOutageOf, isDiskFull } from '../outage.ts';
import { syncFolder } from '../storage/sync.ts';
import { writeWholeFile } from '../storage/write-whole-file.ts';

/** The first line of each file. No mail that is sent has it. */
const ABOUT = 'X-Reunion-About:';
const HEAD_BYTES = 512;

/** The folder that stands in for a mail server. With a server there is none, and nothing to forget. */
export interface MailStore {
  /** Deletes the mails that have any of these tags. */
  forget(tags: string[]): Promise<void>;
  forgetBefore(time: Date): Promise<void>;
}

export function stampOf(date: Date): string {
  return date.toISOString().replaceAll(/[:.]/g, '-');
}

/** Gives the file's path. */
export async function storeMail(
  folder: string,
  mail: { id: string; date: Date; tags: string[] },
  message: Buffer,
): Promise<string> {
  const file = join(folder, `${stampOf(mail.date)}-${mail.id}.eml`);
  await writeWholeFile(
    file,
    Buffer.concat([Buffer.from(`${ABOUT} ${mail.tags.join(' ')}\r\n`), message]),
  ).catch(asOutageOf('mail folder', isDiskFull));
  return file;
}

function unlessGone<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  return reading.catch((error: unknown) => {
    if (hasErrorCode(error, 'ENOENT')) return undefined;
    throw error;
  });
}

export async function removeFiles(
  folder: string | null,
  isDue: (name: string, path: string) => Promise<boolean> | boolean,
): Promise<void> {
  if (folder === null) return;
  for (const name of (await unlessGone(readdir(folder))) ?? []) {
    const path = join(folder, name);
    if (/\.(eml|json)$/.test(name) && (await isDue(name, path))) await rm(path, { force: true });
  }
  await unlessGone(syncFolder(folder));
}

export function createMailStore(folder: string | null): MailStore {
  return {
    forget: (tags) =>
      removeFiles(folder, async (_, path) => {
        const head = await unlessGone(text(createReadStream(path, { end: HEAD_BYTES })));
        const [line = ''] = head?.split('\r\n') ?? [];
        return line.split(' ').some((tag) => tags.includes(tag));
      }),
    forgetBefore: (time) => removeFiles(folder, (name) => name < stampOf(time)),
  };
}
