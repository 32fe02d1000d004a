import { issue, type Subject, subjectSchema } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import type { TenantContext } from '../platform/context.ts';
import { Category } from './category.entity.ts';
import { holdDefinitions } from './locks.ts';

export async function findCategory(ctx: TenantContext, key: string): Promise<Category> {
  const category = await ctx.em.findOne(Category, { key });
  if (!category) throw new Problem('not_found');
  return category;
}

/** The category that a new report names. It stays as it is until the transaction ends. */
export async function findCategoryToPostIn(ctx: TenantContext, key: string): Promise<Category> {
  await holdDefinitions(ctx);
  const category = await ctx.em.findOne(Category, { key });
  if (!category) throw invalidField('category', issue('unknown_category'));
  if (!category.enabled) throw invalidField('category', issue('category_off'));
  return category;
}

/** The subjects that have a category which is switched on. */
export async function findSubjects({ em }: TenantContext): Promise<Subject[]> {
  const rows = await em.execute<{ subject: Subject }[]>(
    'select distinct subject from categories where enabled',
  );
  return subjectSchema.options.filter((subject) => rows.some((row) => row.subject === subject));
}
