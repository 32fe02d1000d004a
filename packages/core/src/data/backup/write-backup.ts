import { createWriteStream } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { pack, type Pack } from 'tar-stream';
import { brandFileName } from '../../model/tenant.entity.ts';
import { clock } from '../../platform/clock.ts';
import type { Platform } from '../../platform/context.ts';
import { withClient } from '../../platform/db/connection.ts';
import { StartupError } from '../../platform/startup-error.ts';
import { syncFolder } from '../../platform/storage/sync.ts';
import { fileNamesOf } from '../../reports/photos/photo-files.ts';
import { zipNameOf } from '../import-files/photo-zip.ts';
import {
  BACKUP_VERSION,
  Digest,
  keyCheckOf,
  MANIFEST,
  type Manifest,
  signatureOf,
} from './backup-file.ts';
import { sealArchive } from './envelope.ts';
import { gzippedLines } from './gzipped-lines.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';
import { createSpool } from './spool.ts';

type Add = (name: string, size: number, content: AsyncIterable<Buffer> | Buffer[]) => Promise<void>;

interface StoredFile {
  kind: 'photo' | 'brand' | 'import';
  id: string;
}

const NAMES: Record<StoredFile['kind'], (id: string) => string[]> = {
  photo: fileNamesOf,
  brand: (id) => [brandFileName(id)],
  import: (id) => [zipNameOf(id)],
};

/**
 * A file is written before its row and never changes, so all that can happen after the snapshot is
 * that one is deleted. Then its photo is left out, and the backup has no row without its files.
 */
async function copyFiles(
  platform: Platform,
  snapshot: Snapshot,
  add: Add,
): Promise<Pick<Manifest, 'files' | 'removedPhotos'>> {
  const copied: Pick<Manifest, 'files' | 'removedPhotos'> = { files: 0, removedPhotos: {} };
  for (const [tenantId, list] of snapshot.fileLists) {
    for await (const lines of gzippedLines(list.read())) {
      for (const { kind, id } of lines.map((line): StoredFile => JSON.parse(line))) {
        const names = NAMES[kind](id);
        const contents = await Promise.all(names.map((name) => platform.files.get(tenantId, name)));
        if (contents.includes(undefined)) {
          if (kind === 'photo') (copied.removedPhotos[tenantId] ??= []).push(id);
          await requireDeleted(platform, tenantId, { kind, id });
          continue;
        }
        for (const [at, content = Buffer.of()] of contents.entries()) {
          await add(`files/${tenantId}/${names[at]}`, content.length, [content]);
          copied.files += 1;
        }
      }
    }
  }
  return copied;
}

/** With the wrong folder or bucket, a backup would otherwise succeed without a single photo. */
async function requireDeleted(
  { db }: Platform,
  tenantId: string,
  { kind, id }: StoredFile,
): Promise<void> {
  if (kind === 'brand')
    throw new StartupError(`The brand file ${id} is missing, or was replaced just now. Try again.`);
  const rows =
    kind === 'photo'
      ? await db.inTenant(
          tenantId,
          'select id from photos where id = ? union all select id from attachments where id = ?',
          [id, id],
        )
      : [];
  if (rows.length === 0) return;
  throw new StartupError(
    `The files of photo ${id} in tenant ${tenantId} are missing. Check that the settings are the portal's, or remove that photo from its report.`,
  );
}

async function fill(archive: Pack, platform: Platform, snapshot: Snapshot): Promise<Manifest> {
  const digest = new Digest();
  const add: Add = (name, size, content) =>
    pipeline(digest.through(name, size, content), archive.entry({ name, size, mode: 0o600 }));
  for (const { name, rows } of snapshot.tables) await add(name, rows.size, rows.read());

  const unsigned: Omit<Manifest, 'signature'> = {
    format: 'reunion-backup',
    version: BACKUP_VERSION,
    createdAt: clock.now().toISOString(),
    migrations: snapshot.migrations,
    tenants: snapshot.tenantIds.length,
    ...(await copyFiles(platform, snapshot, add)),
    keyCheck: keyCheckOf(platform.sign),
    sha256: digest.finish(),
  };
  const manifest = { ...unsigned, signature: signatureOf(platform.sign, unsigned) };
  archive.entry({ name: MANIFEST, mode: 0o600 }, JSON.stringify(manifest, null, 2));
  archive.finalize();
  return manifest;
}

/** The file appears only once it is whole. */
export async function writeBackup(platform: Platform, path: string): Promise<Manifest> {
  const folder = await mkdtemp(join(dirname(path), '.reunion-backup-'));
  try {
    const snapshot = await withClient(platform.db.connection, 'DATABASE_URL', (client) =>
      takeSnapshot(client, createSpool(folder)),
    );
    const [archive, partial] = [pack(), join(folder, 'partial')];
    const [manifest] = await Promise.all([
      fill(archive, platform, snapshot),
      pipeline(
        sealArchive(platform.sign, Readable.from(archive)),
        createWriteStream(partial, { mode: 0o600, flush: true }),
      ),
    ]);
    await rename(partial, path);
    await syncFolder(dirname(path));
    return manifest;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
