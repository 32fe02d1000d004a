import type { PageContent } from '@reunion/contracts/page-content';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { fetchTexts } from './i18n.ts';

const TEXTS = { home: ['landing'], report: ['conversations', 'flags', 'standing'] };

/** A router that had to fetch it would count that as a navigation, and scroll to the top. */
async function loadRoute(route: RouteObject): Promise<void> {
  if (typeof route.lazy === 'function')
    Object.assign(route, await route.lazy(), { lazy: undefined });
}

/**
 * Fetches the code and texts of a page that the server rendered, and says whether all came.
 * Without one of them, the app would put an error in the place of a page that can be read.
 */
export async function loadPageParts(
  routes: RouteObject[],
  { report }: PageContent,
): Promise<boolean> {
  const { lang } = document.documentElement;
  const parts = await Promise.allSettled([
    ...(matchRoutes(routes, window.location) ?? []).map(({ route }) => loadRoute(route)),
    report ? undefined : import('./areas/public/landing-page.tsx'),
    ...['app', 'ui', ...TEXTS[report ? 'report' : 'home']].map((name) => fetchTexts(lang, name)),
  ]);
  return parts.every(({ status }) => status === 'fulfilled');
}
