import { isIdentifier, type PropertyDefinition } from '@reunion/contracts';
import {
  withdrawFromReporters,
  withdrawMatching,
} from '../../casework/matching/withdraw-matching.ts';
import type { Category } from '../../model/category.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { withdrawWords } from '../../plugin-host/embeddings/withdraw-words.ts';
import { reindexMasked } from '../../reports/search/reindex-masked.ts';
import { withdrawTerms } from '../../reports/search/withdraw-terms.ts';

/** Whether the two differ in which identifiers are masked, or for whom. */
function changesMasks(before: PropertyDefinition, after: PropertyDefinition | undefined): boolean {
  const masking = (property: PropertyDefinition): unknown =>
    isIdentifier(property) && property.visibility;
  return after ? masking(before) !== masking(after) : isIdentifier(before);
}

/**
 * Makes all that is derived from the reports of an edited category tell no more than it may now.
 * It runs in the edit's transaction, so nothing waits for the worker to be hidden.
 */
export async function withdrawValues(
  ctx: TenantContext,
  category: Category,
  earlier: PropertyDefinition[],
): Promise<void> {
  const changes = earlier.map((before) => ({
    before,
    after: category.properties.find(({ key }) => key === before.key),
  }));
  for (const { before, after } of changes) {
    await withdrawTerms(ctx, category, before, after);
    await withdrawMatching(ctx, category, before, after);
  }

  const masksText =
    changes.some(({ before, after }) => changesMasks(before, after)) &&
    (await reindexMasked(ctx, category));
  const leavesPublic = changes.some(
    ({ before, after }) => before.visibility === 'public' && after?.visibility !== 'public',
  );
  if (masksText) await withdrawFromReporters(ctx, category);
  if (masksText || leavesPublic) await withdrawWords(ctx, category);
}
