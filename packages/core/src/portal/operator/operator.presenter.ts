import type { PlatformLogEntry, PlatformView, TenantView } from '@reunion/contracts';
import { findTenants } from '../../model/find-tenants.ts';
import type { Tenant } from '../../model/tenant.entity.ts';
import { measureUsage } from '../../model/usage.ts';
import { originOf } from '../../platform/config/addresses.ts';
import { type Platform, systemScope, transaction } from '../../platform/context.ts';
import type { LoggedOperation } from '../tenants/platform-log.ts';
import { readPlatformSettings } from './platform-settings.ts';

function statusOf({ deleting, suspendedAt }: Tenant): TenantView['status'] {
  if (deleting) return 'deleting';
  return suspendedAt ? 'suspended' : 'active';
}

export async function presentTenant(platform: Platform, tenant: Tenant): Promise<TenantView> {
  const { id, slug, name, quotas, createdAt } = tenant;
  return {
    id,
    slug,
    name,
    url: originOf(platform.config, tenant),
    status: statusOf(tenant),
    quotas,
    usage: await transaction(systemScope(platform, tenant), measureUsage),
    createdAt: createdAt.toISOString(),
  };
}

export function presentOperation(operation: LoggedOperation): PlatformLogEntry {
  const { id, action, subject, actor, createdAt } = operation;
  return { id, action, subject, actor, createdAt: createdAt.toISOString() };
}

export async function presentPlatform(platform: Platform): Promise<PlatformView> {
  const { config, db } = platform;
  const demos = config.DEMO ? await findTenants(platform, { demo: true, suspendedAt: null }) : [];
  const { selfSignUp } = await db.withTenant(null, readPlatformSettings);
  return {
    kind: 'platform',
    url: originOf(config),
    selfSignUp,
    demoPortals: demos.map((demo) => ({ name: demo.name, url: originOf(config, demo) })),
  };
}
