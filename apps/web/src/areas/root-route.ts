import type { RouteObject } from 'react-router-dom';
import { CrashPage } from './crash-page.tsx';
import { Root } from './root.tsx';

export const rootRoute = {
  Component: Root,
  ErrorBoundary: CrashPage,
  HydrateFallback: () => null,
} satisfies RouteObject;
