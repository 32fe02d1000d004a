import type { PortalView, SiteView } from '@reunion/contracts';
import { iconUrl, readableAccent, themeVariables } from '@reunion/contracts/theme';
import { api } from '@reunion/plugin-sdk/web';

export function applyTheme({ documentElement }: Document, { theme }: PortalView): void {
  for (const [name, value] of Object.entries(themeVariables(theme))) {
    documentElement.style.setProperty(name, value);
  }
}

/** Brings what the server put in the page's head up to date. */
export function showBrand(portal: PortalView): void {
  const { theme, brandFiles } = portal;
  applyTheme(document, portal);
  document.querySelector('link[rel=icon]')?.setAttribute('href', iconUrl(theme, brandFiles.icon));
  document
    .querySelector('meta[name=theme-color]')
    ?.setAttribute('content', readableAccent(theme.accent));
}

/** Vite's development server sends the page as it is on disk, without the site or its theme. */
async function fetchSite(): Promise<SiteView> {
  const site: SiteView = await api('GET /site');
  if (site.kind === 'portal') showBrand(site);
  return site;
}

export async function loadSite(): Promise<SiteView> {
  const embedded = document.getElementById('site')?.textContent;
  return embedded ? JSON.parse(embedded) : fetchSite();
}
