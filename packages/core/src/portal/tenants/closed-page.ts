import { ERROR_TEXTS } from '@reunion/contracts/locales/error-texts';
import { Problem } from '@reunion/contracts/server';
import { languageOf, pageLanguageOf } from '../../platform/http/language.ts';
import type { HttpContext } from '../../platform/http/request-log.ts';
import { sendNoticePage } from '../../platform/http/send-notice-page.ts';
import { PLATFORM_TEXTS } from './platform-texts.ts';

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
  const title = ERROR_TEXTS[language].problems[code] ?? problem.message;
  const texts = PLATFORM_TEXTS[language];
  ctx.status = problem.status;
  const advice = code === 'unknown_portal' ? texts.checkAddress : texts.comeBack;
  sendNoticePage(ctx, language, title, [advice, texts.emergency]);
}
