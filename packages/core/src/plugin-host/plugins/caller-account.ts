// Which account a number opens, when all that is known is that the network vouches for it.
import type { Language } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import {
  isLongUnused,
  openAccountOfNumber,
  proveNumber,
} from '../../identity/accounts/account-of-number.ts';
import { User } from '../../model/account.entities.ts';
import { lockCases, lockPeople } from '../../model/locks.ts';
import type { TenantContext } from '../../platform/context.ts';

/** The number's account, if a texted code alone would sign in to it. */
export async function findCallerAccount(ctx: TenantContext, phone: string): Promise<User | null> {
  const user = await ctx.em.findOne(User, { phone, role: 'user', disabledAt: null });
  return !user || user.twoStepKey || (user.email && isLongUnused(user)) ? null : user;
}

/** Makes the account if there is none. A refusal rolls back all that opening it did. */
export async function openCallerAccount(
  ctx: TenantContext,
  { phone, language, name }: { phone: string; language: Language; name: string },
): Promise<User> {
  await lockPeople(ctx);
  await lockCases(ctx);
  const [firstName = '', ...others] = name.split(/\s+/);
  const holder = { phone, language, firstName, lastName: others.join(' ') };
  const { user } = await openAccountOfNumber(ctx, holder);
  if (user.disabledAt) throw new Problem('account_disabled');
  if (user.twoStepKey) throw new Problem('two_step_required');
  return user;
}

/** The number's guest reports join its account, unless the number may be someone else's by now. */
export async function joinCallerAccount(ctx: TenantContext, phone: string): Promise<void> {
  await lockPeople(ctx);
  await lockCases(ctx);
  const user = await findCallerAccount(ctx, phone);
  if (user && !isLongUnused(user)) await proveNumber(ctx, user, phone);
}
