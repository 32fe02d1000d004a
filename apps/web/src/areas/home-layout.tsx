import { viewerQuery } from '@reunion/plugin-sdk/web';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LandingPage } from './public/landing-page.tsx';
import { PublicFrame } from './public/public-layout.tsx';
import { ViewerLayout } from './viewer-layout.tsx';

/**
 * `/` is the landing page until the viewer turns out to be signed in. Most who start here are
 * visitors, so it is in the first script and does not wait for the server to say who is looking.
 */
export function HomeLayout(): ReactNode {
  const user = useQuery(viewerQuery).data?.user;
  if (user) return <ViewerLayout />;
  return (
    <PublicFrame>
      <LandingPage />
    </PublicFrame>
  );
}
