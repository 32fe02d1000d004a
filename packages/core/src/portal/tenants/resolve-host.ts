import type { Middleware } from 'koa';
import { findTenantBy } from '../../model/find-tenants.ts';
import type { Tenant } from '../../model/tenant.entity.ts';
import type { Platform } from '../../platform/context.ts';
import type { RequestState } from '../../platform/http/request-log.ts';
import { refuseHost } from './closed-page.ts';

function plainHost(host: string): string {
  return host.toLowerCase().replace(/\.$/, '');
}

/** By its subdomain or by its own domain. It may be suspended. */
export async function findTenantByHost(
  platform: Platform,
  hostname: string,
): Promise<Tenant | undefined> {
  const { BASE_DOMAIN, DEMO } = platform.config;
  const [host, suffix] = [plainHost(hostname), `.${BASE_DOMAIN}`];
  const slug = host.endsWith(suffix) ? host.slice(0, -suffix.length) : undefined;
  const tenant = await findTenantBy(platform, slug ? 'slug' : 'domain', slug || host);
  // Everyone knows a demo's passwords, so one that an earlier start made is closed too.
  return tenant?.deleting || (tenant?.demo && !DEMO) ? undefined : tenant;
}

/** Picks the tenant. The bare domain has none, and any other host is unknown. */
export function resolveHost(platform: Platform): Middleware<RequestState> {
  return async (ctx, next) => {
    if (plainHost(ctx.hostname) === platform.config.BASE_DOMAIN) return next();

    const tenant = await findTenantByHost(platform, ctx.hostname);
    if (!tenant) return refuseHost(ctx, 'unknown_portal');

    ctx.state.tenant = tenant;
    ctx.state.log = ctx.state.log.child({ tenant: tenant.slug });
    return tenant.suspendedAt ? refuseHost(ctx, 'portal_suspended') : next();
  };
}
