import { Problem } from '@reunion/plugin-sdk/server';
import type { Middleware } from 'koa';
import type { Platform } from '../../platform/context.ts';
import type { RequestState } from '../../platform/http/request-log.ts';
import { findTenants } from './find-tenants.ts';

/** Picks the tenant by subdomain or by its own domain. The bare domain has none, and any other host is unknown. */
export function resolveHost(platform: Platform): Middleware<RequestState> {
  const { BASE_DOMAIN, DEMO } = platform.config;
  const suffix = `.${BASE_DOMAIN}`;

  return async (ctx, next) => {
    const host = ctx.hostname.toLowerCase().replace(/\.$/, '');
    if (host !== BASE_DOMAIN) {
      const slug = host.endsWith(suffix) ? host.slice(0, -suffix.length) : undefined;
      const [tenant] = await findTenants(platform, slug ? { slug } : { domain: host });
      // Everyone knows a demo's passwords, so one that an earlier start made is closed too.
      if (!tenant || (tenant.demo && !DEMO)) throw new Problem('unknown_portal');

      ctx.state.tenant = tenant;
      ctx.state.log = ctx.state.log.child({ tenant: tenant.slug });
    }
    await next();
  };
}
