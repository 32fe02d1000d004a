import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasErrorCode } from '../error-code.ts';

/** Where photos live. Names are made by the server, and a name is written only once. */
export interface FileStore {
  put(tenantId: string, name: string, content: Buffer): Promise<void>;
  get(tenantId: string, name: string): Promise<Buffer | undefined>;
  /** Does nothing if there is no such file. */
  delete(tenantId: string, name: string): Promise<void>;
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
    delete: (tenantId, name) => rm(join(root, tenantId, name), { force: true }),
  };
}
