import type { PlatformView, TenantView } from '@reunion/contracts';
import { originOf } from '../../platform/config/addresses.ts';
import type { Config } from '../../platform/config/config.ts';
import type { Platform } from '../../platform/context.ts';
import { findTenants } from '../tenants/find-tenants.ts';
import type { Tenant } from '../tenants/tenant.entity.ts';

export function presentTenant(config: Config, tenant: Tenant): TenantView {
  const { id, slug, name, createdAt } = tenant;
  return { id, slug, name, url: originOf(config, tenant), createdAt: createdAt.toISOString() };
}

export async function presentPlatform(platform: Platform): Promise<PlatformView> {
  const { config } = platform;
  const demos = config.DEMO ? await findTenants(platform, { demo: true }) : [];
  return {
    kind: 'platform',
    demoPortals: demos.map((demo) => ({ name: demo.name, url: originOf(config, demo) })),
  };
}
