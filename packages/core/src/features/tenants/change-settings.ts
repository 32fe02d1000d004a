import { isDeepStrictEqual } from 'node:util';
import type { TenantSettings } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { Tenant } from './tenant.entity.ts';

/** Gives the context with the tenant as it now is. Two admins take turns, and lose nothing. */
export async function changeSettings(
  ctx: TenantContext,
  changes: Partial<TenantSettings & { name: string }>,
): Promise<TenantContext> {
  // A stronger lock would wait for every open transaction that has added a row to this tenant.
  await ctx.em.execute('select from tenants where id = ? for no key update', [ctx.tenant.id]);
  const tenant = await ctx.em.findOneOrFail(Tenant, ctx.tenant.id, { refresh: true });
  const before: Record<string, unknown> = { name: tenant.name, ...tenant.settings };
  const changed = Object.entries(changes).flatMap(([key, value]) =>
    isDeepStrictEqual(before[key], value) ? [] : [key],
  );

  const { name = tenant.name, ...settings } = changes;
  tenant.name = name;
  tenant.settings = { ...tenant.settings, ...settings };
  if (changed.length > 0) audit(ctx, 'settings.updated', null, changed);
  await ctx.em.flush();
  return { ...ctx, tenant };
}
