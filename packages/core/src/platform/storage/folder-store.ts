import { existsSync } from 'node:fs';
import { mkdir, open, opendir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasErrorCode } from '../error-code.ts';
import { asOutageOf } from '../outage.ts';
import type { FileStore } from './file-store.ts';

const outage = asOutageOf('photo store');

export function createFolderStore(root: string): FileStore {
  return {
    // Nothing points at a file until this has returned, so nobody can read half of one.
    async put(tenantId, name, content) {
      await mkdir(join(root, tenantId), { recursive: true, mode: 0o700 }).catch(outage);
      await writeFile(join(root, tenantId, name), content, { mode: 0o600, flush: true }).catch(
        outage,
      );
    },
    get: (tenantId, name) =>
      readFile(join(root, tenantId, name)).catch((error: unknown) =>
        hasErrorCode(error, 'ENOENT') ? undefined : outage(error),
      ),
    stream: async (tenantId, name, range) =>
      (await open(join(root, tenantId, name)).catch(outage)).createReadStream(range),
    delete: (tenantId, name) => rm(join(root, tenantId, name), { force: true }).catch(outage),
    deleteAll: (tenantId) =>
      rm(join(root, tenantId), { force: true, recursive: true }).catch(outage),
    async *list(tenantId) {
      if (!existsSync(join(root, tenantId))) return;
      for await (const { name } of await opendir(join(root, tenantId))) yield name;
    },
  };
}
