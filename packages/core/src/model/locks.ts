import type { TenantContext } from '../platform/context.ts';
import { shareLock, takeLock } from '../platform/db/locks.ts';
import { Tenant } from './tenant.entity.ts';

/**
 * Decisions that span several reports, such as a match, a claim or a merge, take turns within a
 * tenant. Take this before reading anything: then two of them can neither cross nor deadlock.
 */
export async function lockCases({ em, tenant }: TenantContext): Promise<void> {
  await takeLock(em, `cases ${tenant.id}`);
}

/**
 * No category changes until the transaction ends. Whoever writes a report or its terms takes this,
 * or `lockCases`, before reading the category or locking the report.
 */
export async function holdDefinitions({ em, tenant }: TenantContext): Promise<void> {
  await shareLock(em, `categories ${tenant.id}`);
}

/** Waits for all who are writing by the old definitions, and keeps new writers waiting. */
export async function lockDefinitions(ctx: TenantContext): Promise<void> {
  await lockCases(ctx);
  await takeLock(ctx.em, `categories ${ctx.tenant.id}`);
}

/** Gives the tenant as it now is. Whoever else would change it waits until the transaction ends. */
export async function lockTenant(ctx: TenantContext): Promise<Tenant> {
  // A stronger lock would wait for every open transaction that has added a row to this tenant.
  await ctx.em.execute('select from tenants where id = ? for no key update', [ctx.tenant.id]);
  return ctx.em.findOneOrFail(Tenant, ctx.tenant.id, { refresh: true });
}

/** New accounts, invitations and changes of role take turns within a tenant. Take this first. */
export async function lockPeople({ em, tenant }: TenantContext): Promise<void> {
  await takeLock(em, `people ${tenant.id}`);
}
