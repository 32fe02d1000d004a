import type { PortalView } from '@reunion/contracts';
import {
  isLanguage,
  LANGUAGE_COOKIE,
  LANGUAGE_PARAMETER,
  languageFor,
} from '@reunion/contracts/languages';
import { portalQuery, viewerQuery } from '@reunion/plugin-sdk/web';
import { onlineManager, type QueryClient } from '@tanstack/react-query';
import { keepLanguage } from '../language/use-choose-language.ts';
import { withDatabase } from '../offline/database.ts';
import { readKeptForms, readOutsideView } from '../offline/kept-forms.ts';

/** So that the server is asked as soon as it answers. */
const STALE = { updatedAt: 0 };

/** In the server's order: a language link that was just followed, then the earlier choice. */
function applyChosenLanguage(portal: PortalView): void {
  const linked = new URLSearchParams(window.location.search).get(LANGUAGE_PARAMETER);
  const chosen = linked ?? new RegExp(`${LANGUAGE_COOKIE}=(\\w+)`).exec(document.cookie)?.[1];
  if (isLanguage(chosen)) keepLanguage(languageFor(portal, chosen));
}

/**
 * Prepares the app to start from the page that the worker kept. That page was fetched as nobody,
 * and maybe long ago, so the viewer, the settings and the chosen language come from the device.
 */
export async function openOffline(queryClient: QueryClient): Promise<void> {
  onlineManager.setOnline(false);
  const [forms, user = null] = await Promise.all([
    readKeptForms(),
    withDatabase((database) => database.get('viewer', 'latest')),
  ]).catch(() => []);
  queryClient.setQueryData(viewerQuery.queryKey, { user }, STALE);
  const kept = forms?.portal ?? readOutsideView();
  if (kept) queryClient.setQueryData(portalQuery.queryKey, kept);

  const portal = queryClient.getQueryData(portalQuery.queryKey);
  if (portal) applyChosenLanguage(portal);

  const stop = onlineManager.subscribe(() => {
    stop();
    void queryClient.invalidateQueries(portalQuery);
  });
}
