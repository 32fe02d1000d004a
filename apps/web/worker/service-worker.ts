// Keeps the app's own files, and one empty page. It stores no answer of the API and no page that
// it passes on, so its cache holds nothing private.

import { addPlugins, matchPrecache, precache } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const RELEASE: { id: string; scripts: string[]; files: string[] };

const { id, scripts, files } = RELEASE;
const KEPT_PAGE = '/outbox';
/** A phone with no data left is still connected, and its requests just hang. */
const PATIENCE_MS = 8000;

precache([...files.map((url) => ({ url, revision: null })), { url: KEPT_PAGE, revision: id }]);

const isKeptPage = ({ url }: Request): boolean => new URL(url).pathname === KEPT_PAGE;

addPlugins([
  {
    // As nobody, since a private portal puts its content into a member's pages.
    requestWillFetch: async ({ request }) =>
      isKeptPage(request) ? new Request(request, { credentials: 'omit' }) : request,

    // Without a response the installation fails, and the browser tries again at a later visit.
    async cacheWillUpdate({ request, response }) {
      if (!response.ok) return null;
      if (!isKeptPage(request)) return response;
      const page = await response.text();
      // During an upgrade, a server of another release may have answered.
      if (!scripts.every((script) => page.includes(script))) return null;
      return new Response(page.replace('<html', '<html data-kept'), response);
    },
  },
]);

async function openPage({ request }: { request: Request }): Promise<Response> {
  const fromNetwork = fetch(request);
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fromNetwork.catch(() => undefined), silence]);
  // From 502 up, it is a proxy that says that it cannot reach the portal, or an outage.
  if (answer && answer.status < 502) return answer;
  return (await matchPrecache(KEPT_PAGE)) ?? fromNetwork;
}

registerRoute(new NavigationRoute(openPage, { denylist: [/^\/(api|assets|lite|embed)\b/] }));
// Not only this release's files: a tab may run the next one, whose worker has stored its own and
// still waits. A file's name holds its hash, so any copy is the right one.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// A new release does not skip its wait: an open tab needs the old files until it is closed.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
