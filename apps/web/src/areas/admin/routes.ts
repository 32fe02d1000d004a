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
  reports('productadmin', 'lostDocuments', '/lostform'),
  reports('transactions', 'lostPersons', '/reportform'),
  reports('orders', 'foundPersons', '/foundperson'),
  reports('foundd', 'foundDocuments', '/founddoc'),
  reports('admin/items', 'items', '/other'),
  reports('admin/reports', 'all', '/post'),
  page('messages', () => import('./messages-page.tsx')),
];

export const adminRoutes: RouteObject[] = [
  page('customers', () => import('./users-page.tsx')),
  page('admin/health', () => import('./health-page.tsx')),
];
