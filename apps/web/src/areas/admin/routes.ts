import { createElement } from 'react';
import type { RouteObject } from 'react-router-dom';
import { type QueueName, QUEUES } from '../../features/desk/queues.ts';
import type { ReportScreen } from '../../features/report-table/screens.ts';
import { page } from '../page.ts';

function reports(path: string, screen: ReportScreen, form: string): RouteObject {
  return {
    path,
    async lazy() {
      const { ReportsPage } = await import('./reports-page.tsx');
      return { element: createElement(ReportsPage, { screen, form }) };
    },
  };
}

function desk(queue?: QueueName): RouteObject {
  return {
    path: queue ? `desk/${queue}` : 'desk',
    async lazy() {
      const { DeskPage } = await import('./desk-page.tsx');
      return { element: createElement(DeskPage, { queue }) };
    },
  };
}

export const staffRoutes: RouteObject[] = [
  page('dashboardadmin', () => import('./dashboard-page.tsx')),
  desk(),
  ...QUEUES.map((queue) => desk(queue)),
  page('admin/cases', () => import('./cases-page.tsx')),
  reports('productadmin', 'lostDocuments', '/lostform'),
  reports('transactions', 'lostPersons', '/reportform'),
  reports('orders', 'foundPersons', '/foundperson'),
  reports('foundd', 'foundDocuments', '/founddoc'),
  reports('admin/items', 'items', '/other'),
  reports('admin/reports', 'all', '/post'),
  page('admin/stock', () => import('./stock/stock-page.tsx')),
  page('admin/stock/shelve', () => import('./stock/shelve-page.tsx')),
  page('admin/stock/send', () => import('./stock/send-page.tsx')),
  page('admin/stock/receive', () => import('./stock/receive-page.tsx')),
  page('admin/stock/count', () => import('./stock/count-page.tsx')),
  page('admin/stock/due', () => import('./stock/due-page.tsx')),
  page('admin/stock/transfers', () => import('./stock/transfers-page.tsx')),
  page('admin/stock/stocktakes', () => import('./stock/stocktakes-page.tsx')),
  page('admin/stock/disposals', () => import('./stock/disposals-page.tsx')),
  page('admin/stock/transfers/:id', () => import('./stock/transfer-page.tsx')),
  page('admin/stock/stocktakes/:id', () => import('./stock/stocktake-page.tsx')),
  page('admin/stock/disposals/:id', () => import('./stock/disposal-page.tsx')),
  page('admin/enquiry', () => import('./enquiry-page.tsx')),
  page('admin/figures', () => import('./figures-page.tsx')),
  page('admin/imports', () => import('./imports-page.tsx')),
  page('admin/imports/:id', () => import('./import-page.tsx')),
  page('messages', () => import('./messages-page.tsx')),
];

export const adminRoutes: RouteObject[] = [
  page('customers', () => import('./users-page.tsx')),
  page('admin/settings', () => import('./settings/settings-page.tsx')),
  page('admin/branding', () => import('./settings/branding-page.tsx')),
  page('admin/content', () => import('./settings/content-page.tsx')),
  page('admin/region', () => import('./settings/region-page.tsx')),
  page('admin/domain', () => import('./settings/domain-page.tsx')),
  page('admin/website', () => import('./settings/website-page.tsx')),
  page('admin/categories', () => import('./settings/categories-page.tsx')),
  page('admin/places', () => import('./settings/places-page.tsx')),
  page('admin/offices', () => import('./settings/offices-page.tsx')),
  page('admin/partners', () => import('./settings/partners-page.tsx')),
  page('admin/policy', () => import('./settings/policy-page.tsx')),
  page('admin/sign-in', () => import('./settings/sign-in-page.tsx')),
  page('admin/audit', () => import('./settings/audit-page.tsx')),
  page('admin/plugins', () => import('./settings/plugins-page.tsx')),
  page('admin/texts', () => import('./settings/texts-page.tsx')),
  page('admin/api-keys', () => import('./settings/api-keys-page.tsx')),
  page('admin/categories/:key', () => import('./settings/category-page.tsx')),
  page('admin/plugins/:plugin', () => import('./settings/plugin-page.tsx')),
  page('admin/health', () => import('./health-page.tsx')),
];
