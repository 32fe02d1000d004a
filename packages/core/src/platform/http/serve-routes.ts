import { Router, type RouterContext } from '@koa/router';
import { type ApiScope, downloadTypesOf, type Endpoint, idParams } from '@reunion/contracts';
import {
  type AnyRouteInput,
  type ImageResponse,
  Problem,
  type Route,
} from '@reunion/contracts/server';
import type { Middleware, Next } from 'koa';
import type { Config } from '../config/config.ts';
import type { WakeUps } from '../jobs/wake-ups.ts';
import { Outage } from '../outage.ts';
import { awaitResult, hasEnded } from './await-result.ts';
import type { RequestScope } from './client.ts';
import { parseInput } from './parse-input.ts';
import { preferredWait } from './prefer.ts';
import { readForm, readJson } from './read-body.ts';
import { type RequestContent, withMultipart } from './read-multipart.ts';
import { readQuery } from './read-query.ts';
import type { HttpContext, RequestState } from './request-log.ts';
import { isDownload, sendDownload } from './send-download.ts';
import { isFile, sendFile } from './send-file.ts';

export const API_PREFIX = '/api/v1';

/** Works out who is asking, and throws unless they may call the route. */
export type Admit<Scope, R> = (ctx: HttpContext, route: R) => Promise<Scope>;

export function successStatus({ status, response }: Endpoint): number {
  return status ?? (response ? 200 : 204);
}

async function withContent(
  ctx: HttpContext,
  config: Config,
  { upload, body, form }: Endpoint,
  handle: (content: RequestContent) => Promise<unknown>,
): Promise<unknown> {
  if (upload && ctx.is('multipart')) return withMultipart(ctx, config, upload, handle);
  if (upload && !upload.bodyField)
    throw new Problem('unsupported_media_type', { expected: 'multipart/form-data' });
  return handle({ body: body && (await (form ? readForm : readJson)(ctx)), files: [] });
}

function isImage(result: unknown): result is ImageResponse {
  return typeof result === 'object' && result !== null && 'etag' in result && 'read' in result;
}

async function respond(ctx: HttpContext, endpoint: Endpoint, result: unknown): Promise<void> {
  ctx.status = successStatus(endpoint);
  if (endpoint.response === 'image' && isImage(result)) {
    // The browser keeps the bytes but asks each time, so hiding a report takes effect at once.
    ctx.set('Cache-Control', 'private, no-cache');
    ctx.set('X-Robots-Tag', 'noindex');
    ctx.etag = result.etag;
    if (ctx.fresh) {
      ctx.status = 304;
      return;
    }
    ctx.body = await result.read();
    ctx.type = result.contentType;
  } else if (endpoint.response === 'file' && isFile(result)) {
    sendFile(ctx, result);
  } else if (downloadTypesOf(endpoint) && isDownload(result)) {
    sendDownload(ctx, result);
  } else {
    ctx.set('Cache-Control', 'no-store');
    if (!endpoint.response) return;
    // Given an object, Koa would serialise it once for its length and again to send it.
    const isText = endpoint.response === 'text';
    ctx.type = isText ? 'text' : 'json';
    ctx.body = Buffer.from(isText ? String(result) : JSON.stringify(result));
  }
}

function readInput(
  ctx: RouterContext<RequestState>,
  endpoint: Endpoint,
  pathValues: unknown = ctx.params,
): AnyRouteInput {
  const params = endpoint.params?.safeParse(pathValues);
  if (params?.error) throw new Problem('not_found');
  return {
    params: params?.data,
    query: endpoint.query && parseInput(endpoint.query, readQuery(ctx.query)),
    headers: endpoint.headers && parseInput(endpoint.headers, ctx.headers),
    body: undefined,
    files: [],
  };
}

/** Serves the routes under the API's prefix. A body is read only once its sender is admitted. */
export function serveRoutes<Scope, R extends Route<Scope>>(
  config: Config,
  wakeUps: WakeUps,
  routes: R[],
  admit: Admit<Scope, R>,
): Middleware<RequestState> {
  /** One request, top to bottom: admit, validate, handle, wait if it asks to, respond. */
  async function serve(
    ctx: RouterContext<RequestState>,
    route: R,
    reader: R | undefined,
  ): Promise<void> {
    const { endpoint } = route;
    const scope = await admit(ctx, route);
    const input = readInput(ctx, endpoint);
    const handle = (): Promise<unknown> =>
      withContent(ctx, config, endpoint, ({ body, files }) =>
        route.handle(scope, {
          ...input,
          body: endpoint.body && parseInput(endpoint.body, body),
          files,
        }),
      );

    if (reader) ctx.vary('Prefer');
    const seconds = reader && preferredWait(ctx.get('Prefer'));
    if (!reader || seconds === undefined) return respond(ctx, endpoint, await handle());

    const started = reader === route ? undefined : await handle();
    const { id } = idParams.parse(started ?? input.params);
    const question = readInput(ctx, reader.endpoint, { id });
    const result = await awaitResult(ctx, wakeUps, {
      id,
      seconds,
      // The caller may have lost their rights meanwhile.
      read: async (hasWaited) =>
        reader.handle(hasWaited ? await admit(ctx, reader) : scope, question),
    }).catch((error: unknown) => {
      // The inquiry is stored, and its id is still worth having.
      if (!started || !(error instanceof Outage)) throw error;
    });
    ctx.set('Preference-Applied', `wait=${seconds}`);
    if (started && !hasEnded(result)) return respond(ctx, endpoint, started);
    return respond(ctx, reader.endpoint, result);
  }

  /** The route that reads the inquiry which this one starts or reads. */
  function readerOf({ endpoint, method, path }: R): R | undefined {
    if (!endpoint.waits) return undefined;
    const reader = routes.find((one) => one.endpoint === (endpoint.result ?? endpoint));
    if (!reader) throw new Error(`No route gives the result of "${method} ${path}".`);
    return reader;
  }

  const router = new Router<RequestState>({ sensitive: true });
  for (const route of routes) {
    const path = API_PREFIX + route.path;
    const reader = readerOf(route);
    router.register(path, [route.method], async (ctx: RouterContext<RequestState>) => {
      ctx.state.route = path;
      ctx.state.isDownload = downloadTypesOf(route.endpoint) !== undefined;
      await serve(ctx, route, reader);
    });
  }

  router.all(`/api/{*rest}`, (ctx) => {
    const allowed = router
      .match(ctx.path, ctx.method)
      .path.filter((layer) => layer.path !== '/api/{*rest}')
      .flatMap((layer) => layer.methods);
    if (allowed.length === 0) throw new Problem('not_found');
    ctx.set('Allow', [...new Set(allowed)].join(', '));
    throw new Problem('method_not_allowed');
  });

  // The router adds to the context the very fields that its type asks of the caller.
  const dispatch: { run(ctx: HttpContext, next: Next): unknown } = { run: router.routes() };
  return (ctx, next) => dispatch.run(ctx, next);
}

export interface PortalRoute extends Route<RequestScope> {
  /** What an API key needs to call it. Without one, no key may. */
  keyScope?: ApiScope;
  /** A further check, made before the body is read. */
  guard?(scope: RequestScope): Promise<void>;
}
