import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';

export default defineWebPlugin({
  id: 'thank-you',
  slots: { 'user.dashboard': lazy(() => import('./web/thanks-card.tsx')) },
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
