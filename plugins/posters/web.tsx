import { defineWebPlugin } from '@reunion/plugin-sdk/web';
import { lazy } from 'react';
import { IntakeCard, IntakeEntry } from './web/entrances.tsx';

export default defineWebPlugin({
  id: 'posters',
  routes: [
    { path: '/reports/:id/poster', page: () => import('./web/poster-page.tsx') },
    { path: '/admin/intake', access: 'staff', page: () => import('./web/intake-page.tsx') },
    { path: '/admin/labels', access: 'staff', page: () => import('./web/labels-page.tsx') },
    { path: '/admin/labels/:id', access: 'staff', page: () => import('./web/label-page.tsx') },
    { path: '/shelf/:id', access: 'staff', page: () => import('./web/shelf-page.tsx') },
  ],
  slots: {
    navigation: IntakeEntry,
    'admin.dashboard': IntakeCard,
    'report.nextSteps': lazy(() => import('./web/poster-link.tsx')),
    'report.details': lazy(() => import('./web/report-sheets.tsx')),
    'reports.selection': lazy(() => import('./web/labels-link.tsx')),
  },
  translations: {
    en: () => import('./web/locales/en.ts'),
    fr: () => import('./web/locales/fr.ts'),
    rw: () => import('./web/locales/rw.ts'),
  },
});
