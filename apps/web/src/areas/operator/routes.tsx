import type { PlatformView } from '@reunion/contracts';
import { Navigate, type RouteObject } from 'react-router-dom';
import { rootRoute } from '../root-route.ts';

export function platformRoutes(platform: PlatformView): RouteObject[] {
  const load = async (): Promise<Pick<RouteObject, 'element'>> => {
    const { PlatformPage } = await import('./platform-page.tsx');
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
