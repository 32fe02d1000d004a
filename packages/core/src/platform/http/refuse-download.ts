import type { Language, ProblemDocument } from '@reunion/contracts';
import type { HttpContext } from './request-log.ts';
import { sendNoticePage } from './send-notice-page.ts';

/** A browser that follows a link asks for a page by name. A program that does so has a key. */
export function followsDownloadLink(ctx: HttpContext): boolean {
  const asksForPage = ctx.get('Accept').startsWith('text/html') && !ctx.get('Authorization');
  return Boolean(ctx.state.isDownload) && asksForPage;
}

/** The page with the link. The sign-in page itself sees to it that this is on the site. */
function pageOfLink(ctx: HttpContext): string | undefined {
  const from = URL.parse(ctx.get('Referer'));
  return from?.host === ctx.host ? from.pathname + from.search : undefined;
}

/** Nothing of the web app stands between a download link and the person, who cannot read JSON. */
export function refuseDownload(
  ctx: HttpContext,
  { code, detail }: ProblemDocument,
  language: Language,
): void {
  const page = pageOfLink(ctx);
  if (code !== 'not_signed_in' && code !== 'two_step_due') {
    sendNoticePage(ctx, language, detail);
    return;
  }
  ctx.status = 302;
  ctx.redirect(page ? `/signin?next=${encodeURIComponent(page)}` : '/signin');
}
