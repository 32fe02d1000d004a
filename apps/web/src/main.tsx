import { portalQuery } from '@reunion/plugin-sdk/web';
import { QueryClientProvider } from '@tanstack/react-query';
import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { platformRoutes } from './areas/operator/routes.tsx';
import { watchViewer } from './features/accounts/change-viewer.ts';
import { startTranslation } from './i18n.ts';
import { createQueryClient } from './query-client.ts';
import { portalRoutes } from './routes.tsx';
import { loadSite } from './site.ts';
import './styles.css';

async function start(root: HTMLElement): Promise<void> {
  const [site] = await Promise.all([loadSite(), startTranslation()]);
  const queryClient = createQueryClient();
  if (site.kind === 'portal') {
    queryClient.setQueryData(portalQuery.queryKey, site);
    watchViewer(queryClient);
  }
  const router = createBrowserRouter(site.kind === 'portal' ? portalRoutes : platformRoutes(site));

  // As a transition, the first render yields to the browser and does not freeze a slow phone.
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <QueryClientProvider client={queryClient}>
          <RouterProvider router={router} />
        </QueryClientProvider>
      </StrictMode>,
    ),
  );
}

const root = document.getElementById('root');
if (root) void start(root);
