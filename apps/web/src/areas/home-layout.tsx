import { useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode } from 'react';
import { PublicFrame } from './public/public-layout.tsx';
import { ViewerLayout } from './viewer-layout.tsx';

const LandingPage = lazy(() => import('./public/landing-page.tsx'));

/** `/` is the landing page for a visitor, and the report chooser for someone signed in. */
export function HomeLayout(): ReactNode {
  if (useViewer().user) return <ViewerLayout />;
  return (
    <PublicFrame>
      <LandingPage />
    </PublicFrame>
  );
}
