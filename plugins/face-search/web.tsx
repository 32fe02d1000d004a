import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';
import { AdminCard, MenuEntry, SEARCH_PATH, UserCard } from './web/entrances.tsx';

export default defineWebPlugin({
  id: 'face-search',
  routes: [{ path: SEARCH_PATH, page: () => import('./web/search-page.tsx') }],
  slots: {
    navigation: MenuEntry,
    'user.dashboard': UserCard,
    'admin.dashboard': AdminCard,
    'report.notices': lazy(() => import('./web/report-advice.tsx')),
    'admin.policy': lazy(() => import('./web/who-may-search.tsx')),
  },
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
