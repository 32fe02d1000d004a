import { Tenant } from '../../model/tenant.entity.ts';
import type { TenantContext } from '../../platform/context.ts';

/** Gives the tenant as it now is. Whoever else would change it waits until the transaction ends. */
export async function lockTenant(ctx: TenantContext): Promise<Tenant> {
  // A stronger lock would wait for every open transaction that has added a row to this tenant.
  await ctx.em.execute('select from tenants where id = ? for no key update', [ctx.tenant.id]);
  return ctx.em.findOneOrFail(Tenant, ctx.tenant.id, { refresh: true });
}
