import { type Endpoint, problemSchema } from '@reunion/contracts';
import {
  admitToPortal,
  answerProblems,
  type Config,
  type HttpContext,
  type Platform,
  readJson,
  refuseCrossOriginWrites,
  type RequestContent,
  type RequestState,
  tenantHostRoutes,
  withForm,
} from '@reunion/core';
import type { Middleware } from 'koa';
import { currentApi, findRoute } from '../current-api.ts';
import { accountCalls } from './account-calls.ts';
import { inboxCalls } from './inbox-calls.ts';
import type { LegacyAnswer, LegacyCall, LegacyCalls } from './legacy-call.ts';
import { isFields } from './read-values.ts';
import { presentRefusal } from './refusal.presenter.ts';
import { reportCalls } from './report-calls.ts';

export const LEGACY_CALLS: LegacyCalls = { ...accountCalls, ...inboxCalls, ...reportCalls };

const CALLS = new Map(Object.entries(LEGACY_CALLS));
/** Room for a whole echoed record, with its place sent in two ways. */
const FORM = { field: 'file', maxFiles: 1, maxFields: 40 };

/** By method and exact case, since `/signUp` and `/otp-verify` are also pages or nearly so. */
function match(ctx: HttpContext): { call?: LegacyCall; route: string; pathId?: string } {
  const [, name = '', pathId] = /^(\/[^/]+)(?:\/([^/]+))?\/?$/.exec(ctx.path) ?? [];
  const route = pathId ? `${name}/:id` : name;
  const method = ctx.method === 'HEAD' ? 'GET' : ctx.method;
  return { call: CALLS.get(`${method} ${route}`), route, pathId };
}

async function withContent(
  ctx: HttpContext,
  config: Config,
  { upload, body }: Endpoint,
  handle: (content: RequestContent) => Promise<LegacyAnswer>,
): Promise<LegacyAnswer> {
  if (upload && ctx.is('multipart')) return withForm(ctx, config, FORM, handle);
  return handle({ body: body && (await readJson(ctx)), files: [] });
}

function respond(ctx: HttpContext, route: string, answer: LegacyAnswer): void {
  ctx.status = answer.status ?? 200;
  ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
  if (answer.nextCursor) {
    ctx.set('Link', `<${route}?cursor=${encodeURIComponent(answer.nextCursor)}>; rel="next"`);
  }
  ctx.body = answer.body;
}

/** The calls of older clients, at a tenant's root. Each is passed on to a route of /api/v1. */
export function serveLegacyCalls(platform: Platform): Middleware<RequestState> {
  const routes = tenantHostRoutes(platform.plugins);
  const admit = admitToPortal(platform);

  async function answer(ctx: HttpContext, call: LegacyCall, id: unknown): Promise<LegacyAnswer> {
    const route = findRoute(routes, call.via);
    const scope = await admit(ctx, route);
    return withContent(ctx, platform.config, route.endpoint, ({ body, files }) =>
      call.answer({
        scope,
        api: currentApi(routes, scope),
        id,
        cursor: ctx.query.cursor || undefined,
        headers: ctx.headers,
        fields: isFields(body) ? body : {},
        files,
      }),
    );
  }

  return async (ctx, next) => {
    const { call, route, pathId } = match(ctx);
    if (!call || !ctx.state.tenant) return next();

    ctx.state.route = route;
    // Both run here, so that their refusals too can be put in these clients' terms.
    await answerProblems(ctx, () =>
      refuseCrossOriginWrites(ctx, async () => {
        respond(ctx, route, await answer(ctx, call, pathId ?? ctx.query.id));
      }),
    );
    if (ctx.status < 400) return;
    ctx.body = presentRefusal(call, problemSchema.parse(ctx.body));
    ctx.type = 'json';
  };
}
