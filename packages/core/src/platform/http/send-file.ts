import { Readable } from 'node:stream';
import type { ByteRange, FileResponse } from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';

const ONE_YEAR_SECONDS = 365 * 24 * 60 * 60;

export function isFile(result: unknown): result is FileResponse {
  return typeof result === 'object' && result !== null && 'etag' in result && 'stream' in result;
}

/** The one range that a `Range` header asks for. Any other is ignored, which HTTP allows. */
function byteRangeOf(header: string, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  const range = first
    ? { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) }
    : { start: Math.max(0, size - Number(last)), end: size - 1 };
  return range.start <= range.end ? range : undefined;
}

/** Safari plays a video only from a server that sends a part of it on request. */
export function sendFile(ctx: HttpContext, file: FileResponse): void {
  ctx.set('Cache-Control', `private, max-age=${ONE_YEAR_SECONDS}, immutable`);
  ctx.set('Accept-Ranges', 'bytes');
  if (file.embeddable) ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
  ctx.etag = file.etag;
  if (ctx.fresh) {
    ctx.status = 304;
    return;
  }

  const part = byteRangeOf(ctx.get('Range'), file.size);
  const { start, end } = part ?? { start: 0, end: file.size - 1 };
  if (part) {
    ctx.status = 206;
    ctx.set('Content-Range', `bytes ${start}-${end}/${file.size}`);
  }
  ctx.body = Readable.from(file.stream({ start, end }), { objectMode: false });
  ctx.type = file.contentType;
  ctx.length = end - start + 1;
}
