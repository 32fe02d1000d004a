import { lazy } from 'react';
import type { RouteObject } from 'react-router-dom';
import { adminRoutes, staffRoutes } from './areas/admin/routes.ts';
import { CrashPage } from './areas/crash-page.tsx';
import { guestRoutes } from './areas/guest/routes.ts';
import { HomeLayout } from './areas/home-layout.tsx';
import { page } from './areas/page.ts';
import { PortalRoot } from './areas/portal-root.tsx';
import { NotFoundPage } from './areas/public/not-found-page.tsx';
import { PublicLayout } from './areas/public/public-layout.tsx';
import { publicRoutes, sharedRoutes } from './areas/public/routes.ts';
import { RequirePlugin } from './areas/require-plugin.tsx';
import { rootRoute } from './areas/root-route.ts';
import { OpenToGuests } from './areas/user/open-to-guests.tsx';
import { reportingRoutes, userRoutes } from './areas/user/routes.tsx';
import { ViewerLayout } from './areas/viewer-layout.tsx';
import { RequireRole } from './features/accounts/guards.tsx';
import { PortalGate } from './features/policy/portal-gate.tsx';
import { plugins } from './plugins.ts';

const pluginRoutes: RouteObject[] = plugins.map(({ id, routes = [] }) => ({
  element: <RequirePlugin id={id} otherwise={<NotFoundPage />} />,
  children: routes.map(({ path, page: load, access = 'visitor' }) => ({
    element: <RequireRole atLeast={access} />,
    children: [page(path, load)],
  })),
}));

const pages: RouteObject[] = [
  {
    Component: HomeLayout,
    children: [{ index: true, Component: lazy(() => import('./areas/user/report-home-page.tsx')) }],
  },
  {
    Component: PublicLayout,
    children: publicRoutes,
  },
  {
    Component: ViewerLayout,
    children: [
      ...sharedRoutes,
      ...guestRoutes,
      { Component: OpenToGuests, children: reportingRoutes },
      { element: <RequireRole atLeast="user" />, children: userRoutes },
      { element: <RequireRole atLeast="staff" />, children: staffRoutes },
      { element: <RequireRole atLeast="admin" />, children: adminRoutes },
      ...pluginRoutes,
      { path: '*', Component: NotFoundPage },
    ],
  },
];

export const portalRoutes: RouteObject[] = [
  {
    ...rootRoute,
    children: [
      {
        Component: PortalRoot,
        // With a boundary of its own here, the outbox is sent even while a page cannot be shown.
        children: [{ Component: PortalGate, ErrorBoundary: CrashPage, children: pages }],
      },
    ],
  },
];
