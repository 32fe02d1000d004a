import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { send } from '@koa/send';
import {
  type Platform,
  presentPlatform,
  presentPortal,
  type RequestState,
  transaction,
  VISITOR,
} from '@reunion/core';
import { Problem } from '@reunion/plugin-sdk/server';
import type { Middleware } from 'koa';
import { contentSecurityPolicy } from './security-headers.ts';
import { siteHead } from './site-head.ts';

const BUILD = fileURLToPath(new URL('../../web/dist', import.meta.url));
const ONE_YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const READS = new Set(['GET', 'HEAD']);

/** The built files. They are the same for every tenant, so they need no database. */
export const serveAssets: Middleware = async (ctx, next) => {
  const isFile = /^(\/assets)?\/[\w.-]+\.(?!html$)\w+$/.test(ctx.path);
  if (!isFile || !READS.has(ctx.method)) return next();

  // The name of a file under assets/ holds the hash of its content.
  const immutable = ctx.path.startsWith('/assets/');
  await send(ctx, ctx.path, { root: BUILD, immutable, maxage: immutable ? ONE_YEAR_MS : 0 }).catch(
    () => {
      throw new Problem('not_found');
    },
  );
  if (!ctx.body) throw new Problem('not_found');
  ctx.vary('Accept-Encoding');
};

/** Every other address is a page of the web app, which has its own screen for unknown ones. */
export function servePages(platform: Platform): Middleware<RequestState> {
  return async (ctx) => {
    if (!READS.has(ctx.method)) throw new Problem('not_found');

    const { tenant, log } = ctx.state;
    const site = tenant
      ? await transaction({ platform, tenant, log, viewer: VISITOR }, presentPortal)
      : await presentPlatform(platform);
    const nonce = randomBytes(16).toString('base64');
    const page = await readFile(join(BUILD, 'index.html'), 'utf8');

    ctx.set('Content-Security-Policy', contentSecurityPolicy(nonce));
    ctx.set('Cache-Control', 'no-cache');
    ctx.type = 'html';
    // A function, since `$&` and the like in a tenant's name would be patterns in a string.
    ctx.body = page.replace('<!--site-->', () => siteHead(site, nonce));
  };
}
