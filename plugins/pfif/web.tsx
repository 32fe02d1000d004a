import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';

export default defineWebPlugin({
  id: 'pfif',
  slots: { 'admin.exports': lazy(() => import('./web/export-card.tsx')) },
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
