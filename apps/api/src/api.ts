import type { RequestListener } from 'node:http';
import { constants } from 'node:zlib';
import {
  admitToPlatform,
  admitToPortal,
  answerProblems,
  bareDomainRoutes,
  deleteAbandonedUploads,
  logRequests,
  type Platform,
  receiveWakeUps,
  refuseCrossOriginWrites,
  repeat,
  type RequestState,
  resolveHost,
  serveRoutes,
  serveUnsubscribePage,
  tenantHostRoutes,
} from '@reunion/core';
import Koa from 'koa';
import compress from 'koa-compress';
import { serveHealth } from './health.ts';
import { serveLegacyCalls } from './legacy/serve-legacy-calls.ts';
import { serveAssets } from './pages/serve-assets.ts';
import { servePages } from './pages/serve-pages.ts';
import { setSecurityHeaders } from './security-headers.ts';
import { serveTlsCheck } from './tls-check.ts';

export interface Api {
  handle: RequestListener;
  /** Requests are still answered afterwards, but none waits for the worker. */
  close(): Promise<void>;
}

/** Brotli's default quality is meant for build time, and far too slow for each answer. */
const COMPRESSION = { br: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } } };
const TIDY_EVERY_MS = 30 * 60 * 1000;

export function createApi(platform: Platform): Api {
  const { config, log, plugins } = platform;
  const proxies = config.TRUSTED_PROXIES;
  const app = new Koa<RequestState>({ proxy: proxies > 0, maxIpsCount: proxies });
  // Only what happens after the answer has begun comes here, mostly a phone that lost its signal.
  app.on('error', (error: unknown) => log.debug({ error }, 'A connection failed'));

  const wakeUps = receiveWakeUps(platform);
  const tenantApi = serveRoutes(
    config,
    wakeUps,
    tenantHostRoutes(plugins),
    admitToPortal(platform),
  );
  const platformApi = serveRoutes(config, wakeUps, bareDomainRoutes(), admitToPlatform(platform));

  app.use(logRequests(platform));
  app.use(setSecurityHeaders(config));
  app.use(compress(COMPRESSION));
  app.use(answerProblems);
  app.use(serveHealth(platform));
  app.use(serveTlsCheck(platform));
  app.use(serveAssets);
  app.use(resolveHost(platform));
  app.use(serveLegacyCalls(platform));
  app.use(serveUnsubscribePage);
  app.use(refuseCrossOriginWrites);
  app.use((ctx, next) => (ctx.state.tenant ? tenantApi : platformApi)(ctx, next));
  app.use(servePages(platform));

  const callback = app.callback();
  const stopTidying = repeat(log, TIDY_EVERY_MS, () => deleteAbandonedUploads(config));
  return {
    handle: (request, response) => void callback(request, response),
    async close() {
      await Promise.all([wakeUps.close(), stopTidying()]);
    },
  };
}
