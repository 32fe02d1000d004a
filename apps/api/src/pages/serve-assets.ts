import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { send } from '@koa/send';
import { Problem } from '@reunion/contracts/server';
import type { HttpContext, RequestState } from '@reunion/core';
import type { Middleware } from 'koa';
import { CODE_READER_POLICY } from '../security-headers.ts';
import { BUILD } from '../web-build.ts';

const ONE_YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** The app draws its lists from the API, so this keeps the people in them out of search engines. */
const ROBOTS = 'User-agent: *\nDisallow: /api/v1/reports\n';

export function isRead({ method }: HttpContext): boolean {
  return method === 'GET' || method === 'HEAD';
}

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
  if (!isFile || !isRead(ctx)) return next();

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
  if (ctx.path.startsWith('/assets/read-codes.worker-'))
    ctx.set('Content-Security-Policy', CODE_READER_POLICY);
  if (ctx.type.startsWith('video/')) answerRange(ctx);
};
