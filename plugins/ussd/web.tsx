import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';

export default defineWebPlugin({
  id: 'ussd',
  routes: [{ path: '/ussd', page: () => import('./web/handset-page.tsx') }],
  slots: { navigation: lazy(() => import('./web/menu-entry.tsx')) },
  screen: lazy(() => import('./web/screen.tsx')),
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
