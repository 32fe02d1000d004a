import { isDeepStrictEqual } from 'node:util';
import type { TenantSettings } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';
import { audit } from './audit.ts';
import { lockTenant } from './locks.ts';

/** Gives the context with the tenant as it now is. Two admins take turns, and lose nothing. */
export async function changeSettings(
  ctx: TenantContext,
  changes: Partial<TenantSettings & { name: string }>,
): Promise<TenantContext> {
  const tenant = await lockTenant(ctx);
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
