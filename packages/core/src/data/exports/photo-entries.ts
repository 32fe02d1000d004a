import type { NamedContent } from '../../platform/archives/write-zip.ts';
import type { TenantScope } from '../../platform/context.ts';
import { readPhotoFile } from '../../reports/photos/photo-files.ts';
import { photoNameOf } from './report-sheet.ts';
import { type Extract, rowsOf } from './table-lines.ts';

export async function* photoEntries(
  scope: TenantScope,
  where?: Extract['where'],
): AsyncIterable<NamedContent> {
  for await (const photos of rowsOf(scope, { table: 'photos', columns: 'id', where })) {
    for (const photo of photos) {
      const content = await readPhotoFile(scope, photo.id, 'large');
      if (content) yield { name: `photos/${photoNameOf(photo)}`, content };
    }
  }
}
