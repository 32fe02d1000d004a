import type { RouteObject } from 'react-router-dom';
import { page } from '../page.ts';

export const guestRoutes: RouteObject[] = [
  page('guest/:id', () => import('./guest-report-page.tsx')),
  page('outbox', () => import('./outbox-page.tsx')),
];
