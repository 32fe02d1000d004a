import type { PlatformView, PortalView, TenantView } from '@reunion/contracts';
import { originOf } from '../../platform/config/addresses.ts';
import type { Config } from '../../platform/config/config.ts';
import type { Platform, TenantContext } from '../../platform/context.ts';
import { accessOf, findPluginStates } from '../plugins/plugin-state.ts';
import { findTenants } from './find-tenants.ts';
import type { Tenant } from './tenant.entity.ts';

export function presentTenant(config: Config, { id, slug, name, createdAt }: Tenant): TenantView {
  return { id, slug, name, url: originOf(config, slug), createdAt: createdAt.toISOString() };
}

export async function presentPortal(ctx: TenantContext): Promise<PortalView> {
  const { slug, name, demo, settings } = ctx.tenant;
  const plugins = (await findPluginStates(ctx))
    .filter(({ enabled }) => enabled)
    .map((state) => ({ id: state.plugin.id, access: accessOf(state) }));
  return { kind: 'portal', slug, name, demo, ...settings, plugins };
}

export async function presentPlatform(platform: Platform): Promise<PlatformView> {
  const { config } = platform;
  const demos = config.DEMO ? await findTenants(platform, { demo: true }) : [];
  return {
    kind: 'platform',
    demoPortals: demos.map(({ name, slug }) => ({ name, url: originOf(config, slug) })),
  };
}
