import type { PlatformView } from '@reunion/contracts';
import { lazy } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { adminRoutes, staffRoutes } from './areas/admin/routes.ts';
import { CrashPage } from './areas/crash-page.tsx';
import { HomeLayout } from './areas/home-layout.tsx';
import { page } from './areas/page.ts';
import { NotFoundPage } from './areas/public/not-found-page.tsx';
import { PublicLayout } from './areas/public/public-layout.tsx';
import { publicRoutes, sharedRoutes } from './areas/public/routes.ts';
import { Root } from './areas/root.tsx';
import { userRoutes } from './areas/user/routes.tsx';
import { ViewerLayout } from './areas/viewer-layout.tsx';
import { RequireRole } from './features/accounts/guards.tsx';
import { RequirePlugin } from './features/plugins/require-plugin.tsx';
import { plugins } from './plugins.ts';

const pluginRoutes: RouteObject[] = plugins.map(({ id, routes = [] }) => ({
  element: <RequirePlugin id={id} otherwise={<NotFoundPage />} />,
  children: routes.map((route) => page(route.path, route.page)),
}));

const rootRoute = { Component: Root, ErrorBoundary: CrashPage, HydrateFallback: () => null };

export const portalRoutes: RouteObject[] = [
  {
    ...rootRoute,
    children: [
      {
        Component: HomeLayout,
        children: [
          { index: true, Component: lazy(() => import('./areas/user/report-home-page.tsx')) },
        ],
      },
      {
        Component: PublicLayout,
        children: publicRoutes,
      },
      {
        Component: ViewerLayout,
        children: [
          ...sharedRoutes,
          { element: <RequireRole atLeast="user" />, children: userRoutes },
          { element: <RequireRole atLeast="staff" />, children: staffRoutes },
          { element: <RequireRole atLeast="admin" />, children: adminRoutes },
          ...pluginRoutes,
          { path: '*', Component: NotFoundPage },
        ],
      },
    ],
  },
];

export function platformRoutes(platform: PlatformView): RouteObject[] {
  const load = async (): Promise<Pick<RouteObject, 'element'>> => {
    const { PlatformPage } = await import('./areas/operator/platform-page.tsx');
    return { element: <PlatformPage platform={platform} /> };
  };
  return [
    {
      ...rootRoute,
      children: [
        { index: true, lazy: load },
        { path: '*', element: <Navigate to="/" replace /> },
      ],
    },
  ];
}
