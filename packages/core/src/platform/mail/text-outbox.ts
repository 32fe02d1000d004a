// The folder in which a demo's text messages can be read.
import { join } from 'node:path';
import type { Config } from '../config/config.ts';
import { asOutageOf, isDiskFull } from '../outage.ts';
import { writeWholeFile } from '../storage/write-whole-file.ts';
import { type MailStore, removeFiles, stampOf } from './mail-store.ts';

interface WrittenText {
  id: string;
  date: Date;
  to: string;
  text: string;
  /** Its portal, its reader and its report, by which an erasure finds it. */
  tags: string[];
}

const folderOf = (config: Config): string => join(config.DATA_DIR, 'sms');

/** Null unless texts are written there. */
export function textFolder(config: Config): string | null {
  return (config.SMS_OUTBOX ?? config.DEMO) ? folderOf(config) : null;
}

export async function writeText(config: Config, written: WrittenText): Promise<void> {
  const { id, date, to, text, tags } = written;
  const folder = textFolder(config);
  if (!folder) return;

  // The content has a fixed form, so the tags are in the name.
  const name = [`${stampOf(date)}-${id}`, ...tags, 'json'].join('.');
  await writeWholeFile(join(folder, name), `${JSON.stringify({ to, text }, null, 2)}\n`).catch(
    asOutageOf('mail folder', isDiskFull),
  );
}

/** Has the store of mails forget texts too, also those from before the outbox was turned off. */
export function withTextOutbox(mails: MailStore, config: Config): MailStore {
  const folder = folderOf(config);
  return {
    async forget(tags) {
      await mails.forget(tags);
      await removeFiles(folder, (name) => name.split('.').some((tag) => tags.includes(tag)));
    },
    async forgetBefore(time) {
      await mails.forgetBefore(time);
      await removeFiles(folder, (name) => name < stampOf(time));
    },
  };
}
