import type { PlatformView } from '@reunion/contracts';
import type { PageLoader } from '@reunion/plugin-sdk/web';
import { Navigate, type RouteObject } from 'react-router-dom';
import { CrashPage } from './areas/crash-page.tsx';
import LandingPage from './areas/public/landing-page.tsx';
import { NotFoundPage } from './areas/public/not-found-page.tsx';
import { PublicLayout } from './areas/public/public-layout.tsx';
import { Root } from './areas/root.tsx';
import { ViewerLayout } from './areas/viewer-layout.tsx';
import { RequireRole, RequireVisitor } from './features/accounts/guards.tsx';
import { RequirePlugin } from './features/plugins/require-plugin.tsx';
import { REPORT_PRESETS } from './features/reports/presets.ts';
import { plugins } from './plugins.ts';

function page(path: string, load: PageLoader): RouteObject {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

const accountRoutes = [
  page('signin', () => import('./areas/public/sign-in-page.tsx')),
  page('signup', () => import('./areas/public/sign-up-page.tsx')),
  page('resetpassword', () => import('./areas/public/reset-password-page.tsx')),
];

const userRoutes: RouteObject[] = [
  page('dash', () => import('./areas/user/dashboard-page.tsx')),
  page('post', () => import('./areas/user/chooser-page.tsx')),
  page('other', () => import('./areas/user/other-report-page.tsx')),
  page('reports/:id/edit', () => import('./areas/user/edit-report-page.tsx')),
  ...REPORT_PRESETS.map((preset) => ({
    path: preset.path,
    lazy: async () => {
      const { PresetReportPage } = await import('./areas/user/preset-report-page.tsx');
      return { element: <PresetReportPage key={preset.path} preset={preset} /> };
    },
  })),
];

const staffRoutes: RouteObject[] = [
  page('dashboardadmin', () => import('./areas/admin/dashboard-page.tsx')),
  page('admin/reports', () => import('./areas/admin/reports-page.tsx')),
];

const adminRoutes = [page('admin/health', () => import('./areas/admin/health-page.tsx'))];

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
        Component: PublicLayout,
        children: [
          // Not lazy: most visits start here, and would pay a second round trip for it.
          { index: true, Component: LandingPage },
          { Component: RequireVisitor, children: accountRoutes },
          page('otp-verify', () => import('./areas/public/verify-code-page.tsx')),
        ],
      },
      {
        Component: ViewerLayout,
        children: [
          page('products', () => import('./areas/public/reports-page.tsx')),
          page('reports/:id', () => import('./areas/public/report-page.tsx')),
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
  const lazy = async (): Promise<Pick<RouteObject, 'element'>> => {
    const { PlatformPage } = await import('./areas/operator/platform-page.tsx');
    return { element: <PlatformPage platform={platform} /> };
  };
  return [
    {
      ...rootRoute,
      children: [
        { index: true, lazy },
        { path: '*', element: <Navigate to="/" replace /> },
      ],
    },
  ];
}
