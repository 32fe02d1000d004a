// Built into `dist/server/render.js`, which the API loads.
import type { PageContent, PageRenderer, PageRequest } from '@reunion/contracts/page-content';
import { portalQuery } from '@reunion/plugin-sdk/web';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createInstance, type i18n } from 'i18next';
import type { ReactNode } from 'react';
import { prerender } from 'react-dom/static';
import { I18nextProvider } from 'react-i18next';
import { createStaticHandler, createStaticRouter, StaticRouterProvider } from 'react-router-dom';
import { PlainSearchPage } from '../features/plain-search/plain-search-page.tsx';
import { publicAlertsQuery } from '../features/reports/queries.ts';
import { startTranslation } from '../i18n.ts';
import { seedQueries } from '../page-content.ts';
import { portalRoutes } from '../routes.tsx';

const routes = createStaticHandler(portalRoutes);
const translators = new Map<string, Promise<i18n>>();

function translatorOf(language: string): Promise<i18n> {
  let translator = translators.get(language);
  if (!translator) {
    const instance = createInstance();
    translator = startTranslation(instance, language).then(() => instance);
    translators.set(language, translator);
  }
  return translator;
}

async function toHtml(
  { portal, language, alerts }: PageRequest,
  page: ReactNode,
  content?: PageContent,
): Promise<string> {
  const queryClient = new QueryClient();
  queryClient.setQueryData(portalQuery.queryKey, portal);
  queryClient.setQueryData(publicAlertsQuery.queryKey, alerts);
  if (content) seedQueries(queryClient, content);

  const errors: unknown[] = [];
  const { prelude } = await prerender(
    <I18nextProvider i18n={await translatorOf(language)}>
      <QueryClientProvider client={queryClient}>{page}</QueryClientProvider>
    </I18nextProvider>,
    // React would send a large part apart, with an inline script that moves it into place.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  // React leaves a part that failed to the browser, and there may be none to run it.
  if (errors.length > 0) throw errors[0];
  return new Response(prelude).text();
}

export default {
  async renderPage(request, content) {
    const context = await routes.query(new Request(new URL(request.path, 'http://localhost')));
    if (context instanceof Response) throw new Error(`${request.path} redirects.`);
    const router = createStaticRouter(routes.dataRoutes, context);
    return toHtml(
      request,
      <StaticRouterProvider router={router} context={context} hydrate={false} />,
      content,
    );
  },

  renderPlainSearch: (request, search) =>
    toHtml(request, <PlainSearchPage path={request.path} alerts={request.alerts} {...search} />),
} satisfies PageRenderer;
