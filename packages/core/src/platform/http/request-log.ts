import { randomUUID } from 'node:crypto';
import type { Middleware, ParameterizedContext } from 'koa';
import type { Platform, TenantIdentity } from '../context.ts';
import type { Logger } from '../log/logger.ts';

export interface RequestState {
  requestId: string;
  log: Logger;
  /** Unset on the bare domain. */
  tenant?: TenantIdentity;
  /** The pattern that matched, such as `/api/v1/reports/:id`. */
  route?: string;
  /** The route gives a file to save. */
  isDownload?: boolean;
}

export type HttpContext = ParameterizedContext<RequestState>;

/** Logs the route's pattern and never the URL, whose path or query may hold a name. */
export function logRequests({ log, metrics }: Platform): Middleware<RequestState> {
  return async (ctx, next) => {
    const start = performance.now();
    ctx.state.requestId = randomUUID();
    ctx.state.log = log.child({ requestId: ctx.state.requestId });
    ctx.set('X-Request-Id', ctx.state.requestId);

    await next();

    const { method, status } = ctx;
    const { route } = ctx.state;
    const ms = performance.now() - start;
    metrics.requests.observe({ method, route: route ?? 'other', status }, ms / 1000);
    ctx.state.log[route || status >= 400 ? 'info' : 'debug'](
      { method, route, status, ms: Math.round(ms) },
      'Request',
    );
  };
}
