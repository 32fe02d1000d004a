import { backfillKeysJob } from '../../casework/matching/backfill-keys.job.ts';
import type { Category } from '../../model/category.entity.ts';
import { clock, MINUTE } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { reindexCategory } from '../../reports/search/reindex-terms.ts';

/** The first matching of a report this new may have run while keys were missing. */
const STILL_NEW_MS = 10 * MINUTE;

/**
 * Has the worker bring all that is derived from a category's reports up to date. Matches that this
 * finds between older reports are shown, but not announced: one edit must not mail everyone.
 */
export function refreshReports(ctx: TenantContext, category: Category): void {
  reindexCategory(ctx, category);
  const quietBefore = clock.ago(STILL_NEW_MS).toISOString();
  enqueue(ctx, backfillKeysJob, { categoryId: category.id, quietBefore });
}
