import { createReadStream, existsSync } from 'node:fs';
import { mkdir, opendir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Config } from '../config/config.ts';
import { hasErrorCode } from '../error-code.ts';

/** Where photos live. Names are made by the server, and a name is written only once. */
export interface FileStore {
  put(tenantId: string, name: string, content: Buffer): Promise<void>;
  get(tenantId: string, name: string): Promise<Buffer | undefined>;
  /** The bytes from `start` to `end`, both included. It fails if there is no such file. */
  stream(tenantId: string, name: string, range: { start: number; end: number }): Readable;
  /** Does nothing if there is no such file. */
  delete(tenantId: string, name: string): Promise<void>;
  deleteAll(tenantId: string): Promise<void>;
  /** The names of all the tenant's files. */
  list(tenantId: string): AsyncIterable<string>;
}

export function createFolderStore(root: string): FileStore {
  return {
    // Nothing points at a file until this has returned, so nobody can read half of one.
    async put(tenantId, name, content) {
      await mkdir(join(root, tenantId), { recursive: true, mode: 0o700 });
      await writeFile(join(root, tenantId, name), content, { mode: 0o600, flush: true });
    },
    async get(tenantId, name) {
      try {
        return await readFile(join(root, tenantId, name));
      } catch (error) {
        if (hasErrorCode(error, 'ENOENT')) return undefined;
        throw error;
      }
    },
    stream: (tenantId, name, range) => createReadStream(join(root, tenantId, name), range),
    delete: (tenantId, name) => rm(join(root, tenantId, name), { force: true }),
    deleteAll: (tenantId) => rm(join(root, tenantId), { force: true, recursive: true }),
    async *list(tenantId) {
      if (!existsSync(join(root, tenantId))) return;
      for await (const { name } of await opendir(join(root, tenantId))) yield name;
    },
  };
}

export function openFileStore(config: Config): FileStore {
  return createFolderStore(join(config.DATA_DIR, 'photos'));
}
