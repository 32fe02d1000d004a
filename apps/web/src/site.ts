import type { SiteView } from '@reunion/contracts';
import { themeVariables } from '@reunion/contracts/theme';
import { api } from '@reunion/plugin-sdk/web';

/** Vite's development server sends the page as it is on disk, without the site or its theme. */
async function fetchSite(): Promise<SiteView> {
  const site: SiteView = await api('GET /site');
  if (site.kind === 'portal') {
    for (const [name, value] of Object.entries(themeVariables(site.theme))) {
      document.documentElement.style.setProperty(name, value);
    }
  }
  return site;
}

export async function loadSite(): Promise<SiteView> {
  const embedded = document.getElementById('site')?.textContent;
  return embedded ? JSON.parse(embedded) : fetchSite();
}
