import type { RouteObject } from 'react-router-dom';
import { REPORT_PRESETS } from '../../features/reports/presets.ts';
import { page } from '../page.ts';

export const userRoutes: RouteObject[] = [
  page('dash', () => import('./dashboard-page.tsx')),
  page('profile', () => import('./profile-page.tsx')),
  page('deleted', () => import('./deleted-reports-page.tsx')),
  page('searches', () => import('./searches-page.tsx')),
  page('reports/:id/edit', () => import('./edit-report-page.tsx')),
  page('reports/:id/handover', () => import('./handover-page.tsx')),
  page('reports/:id/receipt', () => import('./receipt-page.tsx')),
];

/** The report forms, and the pages that lead to them. They need no account. */
export const reportingRoutes: RouteObject[] = [
  page('product', () => import('./report-home-page.tsx')),
  page('founditems', () => import('./found-items-page.tsx')),
  page('post', () => import('./chooser-page.tsx')),
  page('other', () => import('./other-report-page.tsx')),
  ...REPORT_PRESETS.map((preset) => ({
    path: preset.path,
    lazy: async () => {
      const { PresetReportPage } = await import('./preset-report-page.tsx');
      return { element: <PresetReportPage key={preset.path} preset={preset} /> };
    },
  })),
];
