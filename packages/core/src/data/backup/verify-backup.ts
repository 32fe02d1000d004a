import { json } from 'node:stream/consumers';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { type Sign } from '../../platform/config/secret-key.ts';
import { MIGRATIONS } from '../../platform/db/migrate.ts';
import { StartupError } from '../../platform/startup-error.ts';
import {
  Digest,
  entriesOf,
  keyCheckOf,
  MANIFEST,
  type Manifest,
  manifestSchema,
  signatureOf,
} from './backup-file.ts';
import { readArchive } from './envelope.ts';
import { damaged, fromNewerReunion, refusal, wrongKey } from './refusals.ts';

async function readThrough(
  archive: AsyncIterable<Buffer>,
): Promise<{ stated: unknown; sha256: string }> {
  const digest = new Digest();
  let stated: unknown;
  try {
    for await (const { name, size, content } of entriesOf(archive)) {
      if (name === MANIFEST && !stated) stated = await json(content);
      else for await (const _ of digest.through(name, size, content));
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw error instanceof Error && 'syscall' in error
      ? refusal(`The backup cannot be read: ${cause}.`)
      : damaged(cause);
  }
  return { stated, sha256: digest.finish() };
}

/** Reads every byte. `sign` is undefined where there is no key at all. */
export async function verifyBackup(path: string, sign: Sign | undefined): Promise<Manifest> {
  const { stated, sha256 } = await readThrough(readArchive(path, sign));
  const { data: manifest } = manifestSchema.safeParse(stated);
  if (!manifest) throw damaged('its manifest is missing');
  if (manifest.sha256 !== sha256) throw damaged('its content does not match its checksum');
  if (!sign || !sameSecret(manifest.keyCheck, keyCheckOf(sign))) throw wrongKey();
  if (!sameSecret(manifest.signature, signatureOf(sign, manifest)))
    throw damaged('its manifest has been changed');
  if (manifest.migrations.some((name, at) => MIGRATIONS[at]?.name !== name))
    throw fromNewerReunion();
  return manifest;
}
