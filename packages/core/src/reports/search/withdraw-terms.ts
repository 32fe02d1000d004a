import { AUDIENCES, isIdentifier, type PropertyDefinition } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { lookupTerm } from './terms.ts';

const OF_PROPERTY = 'property = ? and report_id in (select id from reports where category_id = ?)';

/** Makes the index show no more of a property than it may now, ahead of the rebuild. */
export async function withdrawTerms(
  { em }: TenantContext,
  category: Category,
  before: PropertyDefinition,
  after: PropertyDefinition | undefined,
): Promise<void> {
  if (!before.searchable) return;

  const which = [before.key, category.id];
  if (!after?.searchable || isIdentifier(before) !== isIdentifier(after)) {
    await em.execute(`delete from search_terms where ${OF_PROPERTY}`, which);
    return;
  }

  // Widening is left to the rebuild, which knows the terms that a mask keeps from the new readers.
  const excluded = AUDIENCES.slice(0, AUDIENCES.indexOf(after.visibility));
  if (excluded.includes(before.visibility)) {
    await em.execute(
      `update search_terms set audience = ?
      where ${OF_PROPERTY} and audience in (?) and not starts_with(term, ?)`,
      [after.visibility, ...which, excluded, lookupTerm('')],
    );
  }
}
