// A backup holds a tar archive: `tables/<owner>/<table>.jsonl.gz`, `files/<tenant>/<name>`, and last
// its manifest. The owner is a tenant's id, or `platform`. docs/operator/backup.md has the rest.
import { createHash, type Hash } from 'node:crypto';
import { Readable } from 'node:stream';
import { extract } from 'tar-stream';
import * as z from 'zod';
import type { Sign } from '../../platform/config/secret-key.ts';

/** Raise it with any change that an older Reunion would misread, and go on reading the older ones. */
export const BACKUP_VERSION = 2;
export const MANIFEST = 'manifest.json';
export const PLATFORM = 'platform';

export const manifestSchema = z.object({
  format: z.literal('reunion-backup'),
  version: z.int(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()),
  tenants: z.int(),
  files: z.int(),
  /** Photos whose files were deleted between the snapshot and the copy, by tenant. */
  removedPhotos: z.record(z.uuid(), z.array(z.uuid())),
  keyCheck: z.string(),
  /** Over every entry's name, size and content, in their order. */
  sha256: z.string(),
  signature: z.string(),
});
export type Manifest = z.output<typeof manifestSchema>;

export function keyCheckOf(sign: Sign): string {
  return sign('backup-key').toString('hex');
}

export function signatureOf(sign: Sign, manifest: Omit<Manifest, 'signature'>): string {
  const { version, createdAt, migrations, removedPhotos, sha256 } = manifest;
  return sign(
    'backup',
    JSON.stringify([version, createdAt, migrations, removedPhotos, sha256]),
  ).toString('hex');
}

export class Digest {
  private readonly hash: Hash = createHash('sha256');

  async *through(
    name: string,
    size: number,
    content: AsyncIterable<Buffer> | Buffer[],
  ): AsyncIterable<Buffer> {
    this.hash.update(`${name}\n${size}\n`);
    for await (const chunk of content) {
      this.hash.update(chunk);
      yield chunk;
    }
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}

export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer>;
}

/** What is left unread of an entry is skipped. */
export async function* entriesOf(bytes: AsyncIterable<Buffer>): AsyncIterable<Entry> {
  const [file, archive] = [Readable.from(bytes), extract()];
  file.on('error', (error) => archive.destroy(error)).pipe(archive);
  try {
    for await (const entry of archive) {
      yield {
        name: entry.header.name,
        size: entry.header.size ?? 0,
        content: Readable.from(entry),
      };
      entry.resume();
    }
  } finally {
    file.destroy();
  }
}
