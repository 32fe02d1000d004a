import type { Category } from '../../model/category.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/**
 * An embedding of a report's words would go on answering to a value that is no longer public. The
 * index keeps its copy until the report is embedded anew, but a hit needs the row that goes here.
 */
export async function withdrawWords({ em }: TenantContext, category: Category): Promise<void> {
  await em.execute(
    `delete from embeddings
    where photo_id is null and report_id in (select id from reports where category_id = ?)`,
    [category.id],
  );
}
