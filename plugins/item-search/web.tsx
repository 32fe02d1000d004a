import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';

export default defineWebPlugin({
  id: 'item-search',
  routes: [{ path: '/search/items', page: () => import('./web/search-page.tsx') }],
  slots: {
    'user.dashboard': lazy(() => import('./web/entrance.tsx')),
    'admin.dashboard': lazy(() => import('./web/entrance.tsx')),
    'search.results': lazy(() => import('./web/entrance.tsx')),
  },
  photoReaders: {
    item: async (photo, signal) => (await import('./web/queries.ts')).suggestFrom(photo, signal),
  },
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
