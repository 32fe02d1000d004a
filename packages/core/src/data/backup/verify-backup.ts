import { json } from 'node:stream/consumers';
import * as z from 'zod';
import { sameSecret, type Sign } from '../../platform/config/secret-key.ts';
import { MIGRATIONS } from '../../platform/db/migrate.ts';
import { StartupError } from '../../platform/startup-error.ts';
import {
  BACKUP_VERSION,
  Digest,
  entriesOf,
  keyCheckOf,
  MANIFEST,
  type Manifest,
  manifestSchema,
  signatureOf,
} from './backup-file.ts';

function refusal(reason: string): StartupError {
  return new StartupError(`${reason} Nothing has been changed.`);
}

const damaged = (how: string): StartupError =>
  refusal(`The backup is damaged, or is not a backup: ${how}.`);

async function readThrough(path: string): Promise<{ stated: unknown; sha256: string }> {
  const digest = new Digest();
  let stated: unknown;
  try {
    for await (const { name, size, content } of entriesOf(path)) {
      if (name === MANIFEST && !stated) stated = await json(content);
      else for await (const _ of digest.through(name, size, content));
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw error instanceof Error && 'syscall' in error
      ? refusal(`The backup cannot be read: ${cause}.`)
      : damaged(cause);
  }
  return { stated, sha256: digest.finish() };
}

/** Reads every byte. `sign` is undefined where there is no key at all. */
export async function verifyBackup(path: string, sign: Sign | undefined): Promise<Manifest> {
  const { stated, sha256 } = await readThrough(path);
  const newer = refusal('The backup was made by a newer Reunion. Restore it with that version.');
  if (z.object({ version: z.int().gt(BACKUP_VERSION) }).safeParse(stated).success) throw newer;

  const { data: manifest } = manifestSchema.safeParse(stated);
  if (!manifest) throw damaged('its manifest is missing');
  if (manifest.sha256 !== sha256) throw damaged('its content does not match its checksum');
  if (!sign || !sameSecret(manifest.keyCheck, keyCheckOf(sign))) {
    throw refusal(
      'SECRET_KEY is not the key that this backup was made with. An embedded portal keeps its own in DATA_DIR/secret-key.',
    );
  }
  if (!sameSecret(manifest.signature, signatureOf(sign, manifest)))
    throw damaged('its manifest has been changed');
  if (manifest.migrations.some((name, at) => MIGRATIONS[at]?.name !== name)) throw newer;
  return manifest;
}
