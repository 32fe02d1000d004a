import type { PageContent } from '@reunion/contracts/page-content';
import type { DataRouter } from 'react-router-dom';
import { fetchTexts } from './i18n.ts';

const TEXTS = { home: ['landing'], report: ['conversations', 'flags', 'standing'] };

function firstRoute(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) return resolve();
    const stop = router.subscribe(({ initialized }) => {
      if (!initialized) return;
      stop();
      resolve();
    });
  });
}

/**
 * Fetches the code and texts of a page that the server rendered, and says whether all came.
 * Without one of them, the app would put an error in the place of a page that can be read.
 */
export async function loadPageParts(router: DataRouter, { report }: PageContent): Promise<boolean> {
  const { lang } = document.documentElement;
  const parts = await Promise.allSettled([
    report ? firstRoute(router) : import('./areas/public/landing-page.tsx'),
    ...['app', 'ui', ...TEXTS[report ? 'report' : 'home']].map((name) => fetchTexts(lang, name)),
  ]);
  return !router.state.errors && parts.every(({ status }) => status === 'fulfilled');
}
