import { Problem } from '@reunion/contracts/server';
import { findTenantByHost, type Platform, type RequestState } from '@reunion/core';
import type { Middleware } from 'koa';

/**
 * Tells a TLS proxy whether a host name is served here, so that it gets certificates for no other.
 * It answers on any host, since the proxy asks by address.
 */
export function serveTlsCheck(platform: Platform): Middleware<RequestState> {
  return async (ctx, next) => {
    if (ctx.path !== '/tls-check') return next();

    const [host = ''] = /^[a-z\d.-]+$/.exec(String(ctx.query.domain).toLowerCase()) ?? [];
    const served = host === platform.config.BASE_DOMAIN || (await findTenantByHost(platform, host));
    if (!served) throw new Problem('unknown_portal');
    ctx.set('Cache-Control', 'no-store');
    ctx.body = { status: 'ok' };
  };
}
