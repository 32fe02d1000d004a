import type { TenantContext } from '../../platform/context.ts';
import { reindexCategory } from '../search/reindex-terms.ts';
import type { Category } from './category.entity.ts';

/** Has the worker bring all that is derived from a category's reports up to date. */
export function refreshReports(ctx: TenantContext, category: Category): void {
  reindexCategory(ctx, category);
}
