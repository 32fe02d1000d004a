import { isIdentifier } from '@reunion/contracts';
import { NIL } from 'uuid';
import type { Category } from '../../model/category.entity.ts';
import { hasMaskedText } from '../../model/mask-identifiers.ts';
import type { TenantContext } from '../../platform/context.ts';
import { type Indexed, replaceTerms } from './store-terms.ts';

const BATCH = 1000;

/**
 * Writes anew, ahead of the worker, the terms of the reports that repeat a hidden identifier, and
 * says whether there are any. The caller holds `lockDefinitions`.
 */
export async function reindexMasked(ctx: TenantContext, category: Category): Promise<boolean> {
  const keys = [...category.properties, ...category.archived]
    .filter(isIdentifier)
    .map(({ key }) => key);
  let found = false;
  let after: string | undefined = keys.length > 0 ? NIL : undefined;
  while (after) {
    const rows: Omit<Indexed, 'category'>[] = await ctx.em.execute(
      `select id, reference, direction, place, comment, properties, contact, kept_at as "keptAt" from reports
      where category_id = ? and id > ? and jsonb_exists_any(properties, array[?]::text[])
      order by id limit ? for key share`,
      [category.id, after, keys, BATCH],
    );
    const masked = rows
      .map((row) => ({ ...row, category }))
      .filter((report) => hasMaskedText(report, 'public'));
    if (masked.length > 0) await replaceTerms(ctx, masked);
    found ||= masked.length > 0;
    after = rows.at(BATCH - 1)?.id;
  }
  return found;
}
