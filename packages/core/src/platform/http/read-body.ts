import { bodyParser } from '@koa/bodyparser';
import { BYTES_PER_MEGABYTE, MAX_JSON_MEGABYTES } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { HttpContext } from './request-log.ts';

const parseBody = bodyParser({
  enableTypes: ['json'],
  jsonLimit: MAX_JSON_MEGABYTES * BYTES_PER_MEGABYTE,
  onError(error) {
    if ('status' in error && error.status === 413) {
      throw new Problem('body_too_large', { max: MAX_JSON_MEGABYTES });
    }
    throw new Problem('malformed_request', { cause: `the body is not JSON (${error.message}).` });
  },
});

const MAX_FORM_MEGABYTES = 0.1;

const parseForm = bodyParser({
  enableTypes: ['form'],
  formLimit: MAX_FORM_MEGABYTES * BYTES_PER_MEGABYTE,
  onError(error) {
    if ('status' in error && error.status === 413) {
      throw new Problem('body_too_large', { max: MAX_FORM_MEGABYTES });
    }
    throw new Problem('malformed_request', { cause: `the body is no form (${error.message}).` });
  },
});

export async function readForm(ctx: HttpContext): Promise<unknown> {
  if (ctx.is('urlencoded') === false && ctx.request.length !== 0) {
    throw new Problem('unsupported_media_type', { expected: 'application/x-www-form-urlencoded' });
  }
  await parseForm(ctx, async () => {});
  return ctx.request.body;
}

export async function readJson(ctx: HttpContext): Promise<unknown> {
  if (ctx.is('json') === false && ctx.request.length !== 0) {
    throw new Problem('unsupported_media_type', { expected: 'application/json' });
  }
  await parseBody(ctx, async () => {});
  return ctx.request.body;
}
