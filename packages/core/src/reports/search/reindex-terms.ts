import { LockMode } from '@mikro-orm/postgresql';
import * as z from 'zod';
import { Category } from '../../model/category.entity.ts';
import { holdDefinitions } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { replaceTerms } from './store-terms.ts';
import { TERM_FORMAT } from './terms.ts';

const BATCH = 200;

/** Newest first, since those are what people look for. Deleted ones too, as they can come back. */
async function reindexBatch(
  ctx: TenantContext,
  where: { category?: string },
  cursor: string | undefined,
): Promise<{ count: number; cursor: string | undefined }> {
  await holdDefinitions(ctx);
  const { items, nextCursor } = await paginate({ limit: BATCH, cursor }, (window) =>
    ctx.em.find(
      Report,
      { ...where, ...window.where },
      { orderBy: window.orderBy, limit: window.limit, lockMode: LockMode.PESSIMISTIC_WRITE },
    ),
  );
  await ctx.em.populate(items, ['category']);
  if (items.length > 0) await replaceTerms(ctx, items);
  return { count: items.length, cursor: nextCursor ?? undefined };
}

export const reindexCategoryJob = defineJob({
  name: 'reindex-category',
  lane: 'bulk',
  payload: z.object({ categoryId: z.uuid(), cursor: z.uuid().optional() }),
  run: (scope, { categoryId, cursor }): Promise<void> =>
    transaction(scope, async (ctx) => {
      const next = await reindexBatch(ctx, { category: categoryId }, cursor);
      if (next.cursor) enqueue(ctx, reindexCategoryJob, { categoryId, cursor: next.cursor });
    }),
});

/** Has the worker write the category's terms anew. Until it has, searches use the old ones. */
export function reindexCategory(ctx: TenantContext, category: Category): void {
  category.termFormat = TERM_FORMAT;
  enqueue(ctx, reindexCategoryJob, { categoryId: category.id });
}

export async function reindexOutdated(ctx: TenantContext): Promise<void> {
  const outdated = await ctx.em.find(
    Category,
    { termFormat: { $lt: TERM_FORMAT } },
    { orderBy: { id: 'asc' }, lockMode: LockMode.PESSIMISTIC_WRITE },
  );
  for (const category of outdated) reindexCategory(ctx, category);
}

/** Writes every report's terms anew, without a worker, and gives the number of reports. */
export async function reindexTerms(scope: TenantScope): Promise<number> {
  let total = 0;
  let cursor: string | undefined;
  do {
    const batch = await transaction(scope, (ctx) => reindexBatch(ctx, {}, cursor));
    total += batch.count;
    cursor = batch.cursor;
  } while (cursor);
  return total;
}
