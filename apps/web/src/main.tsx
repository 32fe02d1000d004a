import { portalQuery } from '@reunion/plugin-sdk/web';
import { QueryClientProvider } from '@tanstack/react-query';
import i18next from 'i18next';
import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { platformRoutes } from './areas/operator/routes.tsx';
import { prepareForOffline } from './boot/offline.ts';
import { APP_FAILED } from './boot/ready.ts';
import { watchViewer } from './features/accounts/change-viewer.ts';
import { startTranslation } from './i18n.ts';
import { loadPageParts } from './load-page-parts.ts';
import { readPageContent, seedAlerts, seedQueries } from './page-content.ts';
import { createQueryClient } from './query-client.ts';
import { portalRoutes } from './routes.tsx';
import { loadSite } from './site.ts';

/** The router calls every loaded page "default", and would scroll one to where another was left. */
function nameHistoryEntry(): void {
  history.replaceState({ key: String(performance.timeOrigin), ...history.state }, '');
}

async function start(root: HTMLElement): Promise<void> {
  const site = await loadSite();
  const content = readPageContent();
  const queryClient = createQueryClient();
  if (content) seedQueries(queryClient, content);
  if (site.kind === 'portal') {
    queryClient.setQueryData(portalQuery.queryKey, site);
    seedAlerts(queryClient);
    // The service worker marks the page that it gives when the network does not answer.
    if ('kept' in document.documentElement.dataset) {
      const { openOffline } = await import('./features/outbox/open-offline.ts');
      await openOffline(queryClient);
    }
    watchViewer(queryClient);
    prepareForOffline();
  }
  // The server has put the reader's language in `<html lang>`.
  await startTranslation(i18next, document.documentElement.lang);
  const routes = site.kind === 'portal' ? portalRoutes : platformRoutes(site);
  if (content && !(await loadPageParts(routes, content))) {
    document.dispatchEvent(new Event(APP_FAILED));
    return;
  }

  nameHistoryEntry();
  // Told that it hydrates, the router leaves the page scrolled as its reader has it.
  const router = createBrowserRouter(routes, content && { hydrationData: {} });
  const app = (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </StrictMode>
  );

  // As a transition, the first render yields to the browser and does not freeze a slow phone.
  startTransition(() => {
    if (content) hydrateRoot(root, app);
    else createRoot(root).render(app);
  });
}

const root = document.getElementById('root');
if (root) void start(root);
