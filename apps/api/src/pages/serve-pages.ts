import { randomBytes } from 'node:crypto';
import {
  isOpenPage,
  type Language,
  LANGUAGE_COOKIE,
  LANGUAGE_COOKIE_SECONDS,
  LANGUAGE_PARAMETER,
  type PortalView,
  type ReportView,
} from '@reunion/contracts';
import {
  BANNER_ALERTS,
  type BannerAlerts,
  type PageContent,
} from '@reunion/contracts/page-content';
import { Problem } from '@reunion/contracts/server';
import {
  admitToPortal,
  type HttpContext,
  isOutsider,
  pageLanguageOf,
  type Platform,
  presentPlatform,
  presentPortal,
  type RequestScope,
  type RequestState,
  tenantHostRoutes,
  transaction,
  VISITOR,
  withoutPrivateContent,
} from '@reunion/core';
import type { Middleware } from 'koa';
import { type CallApi, currentApi, findRoute } from '../current-api.ts';
import { contentSecurityPolicy } from '../security-headers.ts';
import { previewOf, publicReportAt } from './link-preview.ts';
import { allCategories, homeLists, listsPeople } from './page-content.ts';
import { sendAppPage } from './send-app-page.ts';
import { sendPlainSearch } from './send-plain-search.ts';
import { isRead } from './serve-assets.ts';

const SEARCH_ENGINE = /Googlebot|bingbot|DuckDuckBot|Applebot|YandexBot|Baiduspider/i;
/** The service worker keeps it until the next release. */
const OFFLINE_PAGE = '/outbox';

interface Look {
  language: Language;
  styleNonce: string;
}

function sendToSignIn(ctx: HttpContext): void {
  ctx.redirect(ctx.url === '/' ? '/signin' : `/signin?next=${encodeURIComponent(ctx.url)}`);
}

function keepChosenLanguage(ctx: HttpContext, language: Language): void {
  if (ctx.query[LANGUAGE_PARAMETER] !== language) return;
  const maxAge = LANGUAGE_COOKIE_SECONDS * 1000;
  ctx.cookies.set(LANGUAGE_COOKIE, language, { maxAge, httpOnly: false, sameSite: 'lax' });
}

/** So that the portal itself can be found. An engine that is not known here is told `noindex`. */
function mayShowPeople(ctx: HttpContext, { indexPeople }: { indexPeople: boolean }): boolean {
  return indexPeople || !SEARCH_ENGINE.test(ctx.get('User-Agent'));
}

/** No page that holds an alert is kept anywhere, since it would outlast the alert. */
async function alertsOf(
  ctx: HttpContext,
  api: CallApi,
  asking: RequestScope,
): Promise<BannerAlerts | undefined> {
  if (isOutsider(asking) || ctx.path === OFFLINE_PAGE) return undefined;
  const { settings } = asking.tenant;
  if (!mayShowPeople(ctx, settings)) return { items: [], nextCursor: null };

  const alerts = await api('GET /public-alerts', { query: BANNER_ALERTS });
  if (alerts.items.length > 0) {
    ctx.set('Cache-Control', 'no-store');
    if (!settings.indexPeople) ctx.set('X-Robots-Tag', 'noindex');
  }
  return alerts;
}

/** Only a visitor's home page and reports are rendered here. */
async function contentOf(
  ctx: HttpContext,
  api: CallApi,
  portal: PortalView,
  report: ReportView | undefined,
): Promise<PageContent | undefined> {
  if (report) return { report, categories: await allCategories(api) };
  if (ctx.path !== '/') return undefined;

  const lists = await homeLists(api, portal, mayShowPeople(ctx, portal));
  if (!portal.indexPeople && listsPeople(lists)) ctx.set('X-Robots-Tag', 'noindex');
  return { lists, categories: await allCategories(api) };
}

/** Every other address is a page of the web app, which has its own screen for unknown ones. */
export function servePages(platform: Platform): Middleware<RequestState> {
  const admit = admitToPortal(platform);
  const routes = tenantHostRoutes(platform.plugins);
  const siteRoute = findRoute(routes, 'GET /site');

  /** Another site frames it, so it shows what a visitor sees, whoever is signed in here. */
  async function sendEmbed(ctx: HttpContext, asking: RequestScope, look: Look): Promise<void> {
    const { tenant, log, client } = asking;
    if (tenant.settings.private) throw new Problem('not_found');
    const { language, styleNonce } = look;
    const visitor = { platform, tenant, log, client, language, viewer: VISITOR, sessionId: null };
    const portal = await transaction(visitor, presentPortal);

    ctx.set('Content-Security-Policy', contentSecurityPolicy(styleNonce, portal.embedSites));
    ctx.set('Cross-Origin-Resource-Policy', 'cross-origin');
    const page = { portal, language, path: ctx.path };
    await sendPlainSearch(ctx, currentApi(routes, visitor), page, { embedded: true, styleNonce });
  }

  async function sendPortalPage(ctx: HttpContext, asking: RequestScope, look: Look): Promise<void> {
    const { path } = ctx;
    const { language, styleNonce } = look;
    if (asking.tenant.settings.private) {
      // A member's page holds the portal's content, which must not outlast their sign-in.
      ctx.set({ 'X-Robots-Tag': 'noindex', 'Cache-Control': 'no-store' });
    }
    if (isOutsider(asking) && !isOpenPage(path)) return sendToSignIn(ctx);

    const api = currentApi(routes, asking);
    const [portal, alerts] = await Promise.all([
      transaction(withoutPrivateContent(asking), presentPortal),
      alertsOf(ctx, api, asking),
    ]);
    if (/^\/lite\/?$/.test(path)) {
      const page = { portal, language, path: '/lite', alerts };
      return sendPlainSearch(ctx, api, page, { embedded: false, styleNonce });
    }
    if (portal.private) return sendAppPage(ctx, { site: portal, ...look, alerts });

    const report = await publicReportAt(asking, path);
    const preview = previewOf(asking, path, language, report);
    const isVisitor = asking.viewer.role === 'visitor';
    const content = isVisitor ? await contentOf(ctx, api, portal, report) : undefined;
    return sendAppPage(ctx, { site: portal, ...look, preview, alerts, content });
  }

  return async (ctx) => {
    if (!isRead(ctx)) throw new Problem('not_found');

    const look = { language: pageLanguageOf(ctx), styleNonce: randomBytes(16).toString('base64') };
    const asking = ctx.state.tenant && (await admit(ctx, siteRoute));
    if (asking && ctx.path === '/embed') return sendEmbed(ctx, asking, look);

    keepChosenLanguage(ctx, look.language);
    ctx.set('Cache-Control', 'private, no-cache');
    ctx.set('Content-Security-Policy', contentSecurityPolicy(look.styleNonce));
    if (asking) return sendPortalPage(ctx, asking, look);
    return sendAppPage(ctx, { site: await presentPlatform(platform), ...look });
  };
}
