import { Readable } from 'node:stream';
import type { Download } from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';

export function isDownload(result: unknown): result is Download {
  return typeof result === 'object' && result !== null && 'fileName' in result;
}

export function sendDownload(ctx: HttpContext, download: Download): void {
  const { contentType, fileName, inline, content } = download;
  ctx.set('Cache-Control', 'no-store');
  ctx.set('X-Robots-Tag', 'noindex');
  ctx.attachment(fileName, { type: inline ? 'inline' : 'attachment' });
  ctx.body =
    content instanceof Uint8Array
      ? Buffer.from(content.buffer, content.byteOffset, content.byteLength)
      : Readable.from(content, { objectMode: false });
  ctx.type = contentType;
}
