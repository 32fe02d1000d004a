import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { send } from '@koa/send';
import { isOpenPage } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import {
  admitToPortal,
  type HttpContext,
  isOutsider,
  pageLanguageOf,
  type Platform,
  presentPlatform,
  presentPortal,
  type RequestState,
  tenantHostRoutes,
  transaction,
  VISITOR,
  withoutPrivateContent,
} from '@reunion/core';
import type { Middleware } from 'koa';
import { findRoute } from './legacy/current-api.ts';
import { previewOf } from './link-preview.ts';
import { contentSecurityPolicy } from './security-headers.ts';
import { siteHead } from './site-head.ts';

const BUILD = fileURLToPath(new URL('../../web/dist', import.meta.url));
const ONE_YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const READS = new Set(['GET', 'HEAD']);

/** Lists are drawn from the API, so this keeps the people in them out of search engines. */
const ROBOTS = 'User-agent: *\nDisallow: /api/v1/reports\n';

/** Safari plays a video only from a server that sends a part of it on request. */
function answerRange(ctx: HttpContext): void {
  const size = ctx.length;
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(ctx.get('Range')) ?? [];
  const [start, end] = [Number(first), Math.min(last ? Number(last) : size, size - 1)];
  ctx.set('Accept-Ranges', 'bytes');
  // Any other range is ignored, which HTTP allows.
  if (!(start <= end)) return;

  ctx.status = 206;
  ctx.body = createReadStream(join(BUILD, ctx.path), { start, end });
  ctx.set({
    'Content-Range': `bytes ${start}-${end}/${size}`,
    'Content-Length': `${end - start + 1}`,
  });
}

/** The built files. They are the same for every tenant, so they need no database. */
export const serveAssets: Middleware<RequestState> = async (ctx, next) => {
  const isFile = /^(\/assets)?\/[\w.-]+\.(?!html$)\w+$/.test(ctx.path);
  if (!isFile || !READS.has(ctx.method)) return next();

  if (ctx.path === '/robots.txt') {
    ctx.body = ROBOTS;
    return;
  }

  // The name of a file under assets/ holds the hash of its content.
  const immutable = ctx.path.startsWith('/assets/');
  await send(ctx, ctx.path, { root: BUILD, immutable, maxage: immutable ? ONE_YEAR_MS : 0 }).catch(
    () => {
      throw new Problem('not_found');
    },
  );
  if (!ctx.body) throw new Problem('not_found');
  ctx.vary('Accept-Encoding');
  if (ctx.type.startsWith('video/')) answerRange(ctx);
};

function sendToSignIn(ctx: HttpContext): void {
  ctx.redirect(ctx.url === '/' ? '/signin' : `/signin?next=${encodeURIComponent(ctx.url)}`);
}

/** Every other address is a page of the web app, which has its own screen for unknown ones. */
export function servePages(platform: Platform): Middleware<RequestState> {
  const admit = admitToPortal(platform);
  const siteRoute = findRoute(tenantHostRoutes(platform.plugins), 'GET /site');

  return async (ctx) => {
    if (!READS.has(ctx.method)) throw new Problem('not_found');

    const { tenant, log } = ctx.state;
    const visitor = tenant && { platform, tenant, log, viewer: VISITOR };
    const isPrivate = tenant?.settings.private;
    // Elsewhere a page is the same for everyone, and so needs no look-up of a sign-in.
    const asking = isPrivate ? await admit(ctx, siteRoute) : visitor;
    ctx.set('Cache-Control', 'private, no-cache');
    if (isPrivate) ctx.set('X-Robots-Tag', 'noindex');
    if (asking && isOutsider(asking) && !isOpenPage(ctx.path)) return sendToSignIn(ctx);

    const language = pageLanguageOf(ctx);
    const site = asking
      ? await transaction(withoutPrivateContent(asking), presentPortal)
      : await presentPlatform(platform);
    const preview =
      visitor && !isPrivate ? await previewOf(visitor, ctx.path, language) : undefined;
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(join(BUILD, 'index.html'), 'utf8');

    ctx.set('Content-Security-Policy', contentSecurityPolicy(nonce));
    if (preview?.indexable === false) ctx.set('X-Robots-Tag', 'noindex');
    ctx.type = 'html';
    // A function, since `$&` and the like in a tenant's name would be patterns in a string.
    ctx.body = page
      .replace('<html lang="en"', `<html lang="${language}"`)
      .replace('<!--site-->', () => siteHead(site, nonce, preview));
  };
}
