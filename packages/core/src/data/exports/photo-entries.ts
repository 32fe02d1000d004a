import type { NamedContent } from '../../platform/archives/write-zip.ts';
import type { TenantScope } from '../../platform/context.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';
import { photoNameOf } from './report-sheet.ts';
import { type Extract, rowsOf } from './table-lines.ts';

export async function* photoEntries(
  scope: TenantScope,
  where?: Extract['where'],
): AsyncIterable<NamedContent> {
  for (const staffOnly of [false, true]) {
    const sql = `staff_only = ? and (${where?.sql ?? 'true'})`;
    const some = { sql, params: [staffOnly, ...(where?.params ?? [])] };
    for await (const photos of rowsOf(scope, { table: 'photos', columns: 'id', where: some })) {
      for (const { id } of photos) {
        const content = await readPhotoFile(scope, id, 'large');
        if (content) yield { name: `photos/${photoNameOf({ id, staffOnly })}`, content };
      }
    }
  }
}

export async function* attachmentEntries(
  scope: TenantScope,
  where: Extract['where'],
): AsyncIterable<NamedContent> {
  for await (const attachments of rowsOf(scope, { table: 'attachments', columns: 'id', where })) {
    for (const { id } of attachments) {
      const content = await readPhotoFile(scope, id, 'large');
      if (content) yield { name: `attachments/${id}.jpg`, content };
    }
  }
}
