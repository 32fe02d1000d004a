import { issue } from '@reunion/contracts';
import { invalidField } from '@reunion/plugin-sdk/server';
import type { TenantContext } from '../../platform/context.ts';
import { Category } from './category.entity.ts';

/** The category that a new report names. */
export async function findCategoryToPostIn(ctx: TenantContext, key: string): Promise<Category> {
  const category = await ctx.em.findOne(Category, { key });
  if (!category) throw invalidField('category', issue('unknown_category'));
  return category;
}
