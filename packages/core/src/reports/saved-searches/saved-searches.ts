import { isDeepStrictEqual } from 'node:util';
import { LockMode } from '@mikro-orm/postgresql';
import { issue, MAX_SAVED_SEARCHES, type NewSavedSearch } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { NIL, v7 as newId } from 'uuid';
import { User } from '../../model/account.entities.ts';
import { clock } from '../../platform/clock.ts';
import type { TenantContext } from '../../platform/context.ts';
import { isListed } from '../search/list-reports.ts';
import { SavedSearch } from './saved-search.entity.ts';

function isSet([, value]: [string, unknown]): boolean {
  return typeof value === 'object' ? Object.keys({ ...value }).length > 0 : Boolean(value);
}

export async function saveSearch(ctx: TenantContext, input: NewSavedSearch): Promise<SavedSearch> {
  const filters = Object.fromEntries(Object.entries(input.filters).filter(isSet));
  if (Object.keys(filters).length === 0) throw invalidField('filters', issue('required'));
  // Refuses what the list would refuse.
  await isListed(ctx, filters, NIL);

  // One person's saves take turns, so that two cannot both be the last.
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE };
  const user = await ctx.em.findOneOrFail(User, { id: ctx.viewer.userId }, lock);
  const saved = await ctx.em.find(SavedSearch, { user });
  const same = saved.find((search) => isDeepStrictEqual(search.filters, filters));
  if (same) return Object.assign(same, { alert: input.alert });
  if (saved.length >= MAX_SAVED_SEARCHES) {
    throw new Problem('too_many_searches', { max: MAX_SAVED_SEARCHES });
  }
  const { alert } = input;
  return ctx.em.create(SavedSearch, { id: newId(), user, filters, alert, createdAt: clock.now() });
}

/** Nobody else sees what someone is looking for, not even staff. */
export async function findOwnSearch(ctx: TenantContext, id: string): Promise<SavedSearch> {
  const search = await ctx.em.findOne(SavedSearch, { id, user: ctx.viewer.userId });
  if (!search) throw new Problem('not_found');
  return search;
}
