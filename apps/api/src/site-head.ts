import { DEFAULT_THEME, readableAccent, type SiteView, themeVariables } from '@reunion/contracts';
import { escapeHtml } from '@reunion/core';

/** The name, theme and settings, for the first HTML response, so that nothing flashes. */
export function siteHead(site: SiteView, styleNonce: string): string {
  const { name, theme } = site.kind === 'portal' ? site : { name: 'Reunion', theme: DEFAULT_THEME };
  const variables = Object.entries(themeVariables(theme)).map(([key, value]) => `${key}:${value}`);
  // A tenant's text must not be able to close the script element.
  const json = JSON.stringify(site).replaceAll('<', String.raw`\u003c`);
  return [
    `<title>${escapeHtml(name)}</title>`,
    `<meta name="theme-color" content="${readableAccent(theme.accent)}">`,
    `<style nonce="${styleNonce}">:root{${variables.join(';')}}</style>`,
    `<script type="application/json" id="site">${json}</script>`,
  ].join('');
}
