import { isDeepStrictEqual } from 'node:util';
import type { PropertyDefinition, PropertyValue } from '@reunion/contracts';
import type { Category } from '../../model/category.entity.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { replaceValueTerms } from '../search/store-terms.ts';
import { convertValue } from './convert-value.ts';

const REPORTS_NAMED = 10;

/** The reports whose values do not fit a new type. */
export interface InTheWay {
  count: number;
  first: { reference: string; isDeleted: boolean }[];
}

// Deleted reports count throughout, since they can be restored.

export async function countReportsHolding(
  { em }: TenantContext,
  category: Category,
  keys: string[],
): Promise<number> {
  const { count } = await em.execute<{ count: number }>(
    `select count(*)::int from reports
    where category_id = ? and jsonb_exists_any(properties, array[?]::text[])`,
    [category.id, keys],
    'get',
  );
  return count;
}

/** Rewrites the values in the new type. If some do not fit, it only names their reports. */
export async function convertStoredValues(
  ctx: TenantContext,
  category: Category,
  before: PropertyDefinition,
  after: PropertyDefinition,
): Promise<InTheWay | undefined> {
  const { key } = before;
  const locality = { ...ctx.tenant.settings, today: todayOf(ctx) };
  const stored = await ctx.em.execute<{ value: PropertyValue; count: number }[]>(
    `select properties -> ? as value, count(*)::int from reports
    where category_id = ? and jsonb_exists(properties, ?) group by 1`,
    [key, category.id, key],
  );
  const values = stored.map((row) => ({
    ...row,
    next: convertValue(row.value, before, after, locality),
  }));
  const unfit = values.filter(({ next }) => next === undefined);
  if (unfit.length > 0) {
    const first = await ctx.em.execute<InTheWay['first']>(
      `select reference, deleted_at is not null as "isDeleted" from reports
      where category_id = ? and properties -> ? in (select jsonb_array_elements(?::jsonb))
      order by id limit ?`,
      [category.id, key, JSON.stringify(unfit.map(({ value }) => value)), REPORTS_NAMED],
    );
    return { count: unfit.reduce((sum, { count }) => sum + count, 0), first };
  }

  const changed = values.filter(({ value, next }) => !isDeepStrictEqual(value, next));
  await ctx.em.execute(
    `update reports set properties = jsonb_set(properties, array[?], changed.next), version = version + 1
    from jsonb_to_recordset(?) as changed (value jsonb, next jsonb)
    where category_id = ? and properties -> ? = changed.value`,
    [key, JSON.stringify(changed), category.id, key],
  );
  if (changed.length > 0) await replaceValueTerms(ctx, category, key);
  return undefined;
}
