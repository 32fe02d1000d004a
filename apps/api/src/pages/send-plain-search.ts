import type { PageRequest, PlainSearch } from '@reunion/contracts/page-content';
import { Problem } from '@reunion/contracts/server';
import { type HttpContext, presentProblem } from '@reunion/core';
import type { CallApi } from '../current-api.ts';
import { loadRenderer } from '../web-build.ts';

/** Few enough that the longest page stays under 30 kB. */
const RESULTS_A_PAGE = 10;

/** The route that the app searches by, so the same limits hold, on guessing numbers too. */
async function search(
  ctx: HttpContext,
  api: CallApi,
  { language }: Pick<PageRequest, 'language'>,
  q: string,
): Promise<Pick<PlainSearch, 'results' | 'refusal'>> {
  const cursor = ctx.query.cursor || undefined;
  const query = { q: q || undefined, cursor, status: 'open,resolved', limit: RESULTS_A_PAGE };
  try {
    return { results: await api('GET /reports', { query }) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { status, detail, errors } = presentProblem(error, ctx.state.requestId, language);
    ctx.status = status;
    return { refusal: errors?.q?.message ?? detail };
  }
}

export async function sendPlainSearch(
  ctx: HttpContext,
  api: CallApi,
  page: PageRequest,
  { embedded, styleNonce }: Pick<PlainSearch, 'embedded' | 'styleNonce'>,
): Promise<void> {
  const q = [ctx.query.q ?? []].flat().join(' ').trim();
  const found = embedded && !q ? {} : await search(ctx, api, page, q);
  const renderer = await loadRenderer();

  ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
  ctx.type = 'html';
  ctx.body = await renderer.renderPlainSearch(page, { embedded, styleNonce, q, ...found });
}
