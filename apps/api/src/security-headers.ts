import { type Config, servesHttps } from '@reunion/core';
import type { Middleware } from 'koa';

export function contentSecurityPolicy(styleNonce?: string, framedBy: string[] = []): string {
  return [
    `default-src 'self'`,
    `style-src 'self'${styleNonce ? ` 'nonce-${styleNonce}'` : ''}`,
    `img-src 'self' blob: data:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors ${framedBy.join(' ') || `'none'`}`,
  ].join('; ');
}

/** A worker has the policy of its own file, so no page needs leave to compile WebAssembly. */
export const CODE_READER_POLICY = `default-src 'none'; script-src 'wasm-unsafe-eval'; connect-src 'self'`;

export function setSecurityHeaders(config: Config): Middleware {
  const headers = {
    'Content-Security-Policy': contentSecurityPolicy(),
    'Cross-Origin-Opener-Policy': 'same-origin',
    // Another tenant's page is the same site, and would get the cookie sent with an <img>.
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'same-origin',
    'X-Content-Type-Options': 'nosniff',
    ...(servesHttps(config) && { 'Strict-Transport-Security': 'max-age=31536000' }),
  };
  return (ctx, next) => {
    ctx.set(headers);
    return next();
  };
}
