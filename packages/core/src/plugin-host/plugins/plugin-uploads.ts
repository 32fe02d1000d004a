import type { Uploads } from '@reunion/plugin-sdk/server';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { sql } from '../../platform/db/sql.ts';
import { normalizePhoto } from '../../platform/images/prepare-photo.ts';
import { storeLoosePhoto } from '../../reports/photos/loose-photos.ts';
import { deletePhotoFiles, readPhotoFile } from '../../reports/photos/photo-files.ts';
import { decodeUpload } from '../../reports/photos/receive-photos.ts';

export function createPluginUploads(scope: TenantScope, pluginId: string): Uploads {
  // No report ever takes a plugin's upload, so one that was the plugin's stays so.
  const own = new Set<string>();

  /** Without this check, the id of a report's photo would reach it past the policy. */
  async function isOwn(id: string): Promise<boolean> {
    if (own.has(id)) return true;
    const rows = await runSql(
      scope,
      sql`select id from loose_photos where id = ${id} and plugin_id = ${pluginId}`,
    );
    if (rows.length > 0) own.add(id);
    return own.has(id);
  }

  return {
    async keepPhoto(file) {
      const large = await decodeUpload(file, () => normalizePhoto(scope, file));
      return storeLoosePhoto(scope, { large }, pluginId);
    },
    read: async (id) => ((await isOwn(id)) ? readPhotoFile(scope, id, 'large') : undefined),
    async remove(id) {
      if (!(await isOwn(id))) return;
      await deletePhotoFiles(scope, id, ['large']);
      // A row that a crash brings back only has housekeeping delete the file again.
      await scope.platform.db.bookkeep(scope.tenant.id, 'delete from loose_photos where id = ?', [
        id,
      ]);
    },
  };
}
