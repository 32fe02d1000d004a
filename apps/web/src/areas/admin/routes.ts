import type { RouteObject } from 'react-router-dom';
import { page } from '../page.ts';

export const staffRoutes: RouteObject[] = [
  page('dashboardadmin', () => import('./dashboard-page.tsx')),
  page('admin/reports', () => import('./reports-page.tsx')),
];

export const adminRoutes: RouteObject[] = [page('admin/health', () => import('./health-page.tsx'))];
