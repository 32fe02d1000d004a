import { createHash } from 'node:crypto';
import { ERROR_TEXTS } from '@reunion/contracts/locales/error-texts';
import { Problem } from '@reunion/contracts/server';
import { languageOf, pageLanguageOf } from '../../platform/http/language.ts';
import type { HttpContext } from '../../platform/http/request-log.ts';
import { PLATFORM_TEXTS } from './platform-texts.ts';

const STYLE = `
  body { margin: 0; padding: 16vh 16px 32px; background: #faf8f4; color: #5c574f;
    font: 17px/1.55 -apple-system, 'Segoe UI', Roboto, 'Noto Sans', 'Liberation Sans', sans-serif }
  main { max-width: 30rem; margin: auto; padding: 32px 24px 16px; background: #fff;
    border: 1px solid #e4ded4; border-radius: 16px }
  h1 { margin: 16px 0 0; color: #211f1c; font-size: 28px; line-height: 1.2 }`;

const POLICY = [
  `default-src 'none'`,
  `style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`,
  'img-src data:',
  `frame-ancestors 'none'`,
].join('; ');

function wantsPage(ctx: HttpContext): boolean {
  const reads = ctx.method === 'GET' || ctx.method === 'HEAD';
  return reads && !ctx.path.startsWith('/api/') && ctx.accepts('html', 'json') === 'html';
}

/**
 * Answers a host that has no open portal: a person with a page, and a program with a problem. The
 * page holds no text of the tenant's, which may be the very reason why it was suspended.
 */
export function refuseHost(ctx: HttpContext, code: 'unknown_portal' | 'portal_suspended'): void {
  const problem = new Problem(code);
  if (!wantsPage(ctx)) throw problem;

  const language = ctx.state.tenant ? pageLanguageOf(ctx) : languageOf(ctx);
  const title = ERROR_TEXTS[language].problems[code];
  const texts = PLATFORM_TEXTS[language];
  ctx.status = problem.status;
  ctx.set({ 'Content-Security-Policy': POLICY, 'Cache-Control': 'no-store' });
  ctx.type = 'html';
  ctx.body = `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
<main>
  <svg width="56" height="40" viewBox="4 8 24 16" fill="none" stroke-width="1.8" aria-hidden="true">
    <circle cx="12.5" cy="16" r="6" stroke="#0f6b5c"/><circle cx="19.5" cy="16" r="6" stroke="#f2b84b"/>
  </svg>
  <h1>${title}</h1>
  <p>${code === 'unknown_portal' ? texts.checkAddress : texts.comeBack}</p>
  <p>${texts.emergency}</p>
</main>`;
}
