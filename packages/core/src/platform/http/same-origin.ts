import { Problem } from '@reunion/contracts/server';
import type { Middleware } from 'koa';

const READS = new Set(['GET', 'HEAD', 'OPTIONS']);

/**
 * SameSite cookies are not enough, since one tenant's subdomain is the same site as another's.
 * A client that sends neither header is not a browser, and holds no cookie by accident.
 */
export const refuseCrossOriginWrites: Middleware = async (ctx, next) => {
  const site = ctx.get('Sec-Fetch-Site');
  const origin = ctx.get('Origin');
  const foreignSite = site !== '' && site !== 'same-origin' && site !== 'none';
  const foreignOrigin = origin !== '' && URL.parse(origin)?.host !== ctx.host.toLowerCase();

  if (!READS.has(ctx.method) && (foreignSite || foreignOrigin)) throw new Problem('cross_origin');
  await next();
};
