import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
// Around a backup's archive: one line in the clear, and then the archive as an age file. To age, a
// wrong key and a damaged header look the same. The line, with its checksum, tells them apart.
import { sameSecret } from '@reunion/plugin-sdk/server';
import { type Sign } from '../../platform/config/secret-key.ts';
import { BACKUP_VERSION, keyCheckOf } from './backup-file.ts';
import { decrypt, encrypt } from './encryption.ts';
import { damaged, fromNewerReunion, wrongKey } from './refusals.ts';

const FIRST_LINE = /^(reunion-backup (\d+) (\w+)) (\w+)\n/;
/** Where a tar archive names its format. */
const TAR_MAGIC = /^.{257}ustar/s;

const passphraseOf = (sign: Sign): string => sign('backup-encryption').toString('hex');
const checksumOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 8);

export async function* sealArchive(
  sign: Sign,
  archive: AsyncIterable<Uint8Array>,
): AsyncIterable<Uint8Array> {
  const stated = `reunion-backup ${BACKUP_VERSION} ${keyCheckOf(sign)}`;
  yield Buffer.from(`${stated} ${checksumOf(stated)}\n`);
  yield* encrypt(passphraseOf(sign), archive);
}

/** The tar archive in a backup. One of version 1 is the archive itself. */
export async function* readArchive(path: string, sign: Sign | undefined): AsyncIterable<Buffer> {
  const start = (await buffer(createReadStream(path, { end: 511 }))).toString('latin1');
  const [line, stated = '', version, keyCheck = '', checksum] = FIRST_LINE.exec(start) ?? [];
  if (!line && TAR_MAGIC.test(start)) return yield* createReadStream(path);

  if (!line || checksum !== checksumOf(stated)) throw damaged('it does not begin like one');
  if (Number(version) > BACKUP_VERSION) throw fromNewerReunion();
  if (!sign || !sameSecret(keyCheck, keyCheckOf(sign))) throw wrongKey();
  try {
    yield* decrypt(passphraseOf(sign), createReadStream(path, { start: line.length }));
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) throw error;
    throw damaged('it has been changed or cut short');
  }
}
