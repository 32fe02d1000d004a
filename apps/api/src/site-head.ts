import { DEFAULT_THEME, readableAccent, type SiteView, themeVariables } from '@reunion/contracts';
import { escapeHtml } from '@reunion/core';
import type { LinkPreview } from './link-preview.ts';

function previewTags(
  siteName: string,
  { title, description, url, image, indexable }: LinkPreview,
): string[] {
  const meta = (attribute: string, content = ''): string =>
    content && `<meta ${attribute} content="${escapeHtml(content)}">`;
  return [
    meta('name="robots"', indexable ? '' : 'noindex'),
    meta('name="description"', description),
    meta('property="og:type"', 'website'),
    meta('property="og:site_name"', siteName),
    meta('property="og:title"', title),
    meta('property="og:description"', description),
    meta('property="og:url"', url),
    meta('property="og:image"', image),
    meta('name="twitter:card"', image ? 'summary_large_image' : 'summary'),
  ];
}

/** The name, theme and settings, for the first HTML response, so that nothing flashes. */
export function siteHead(site: SiteView, styleNonce: string, preview?: LinkPreview): string {
  const { name, theme } = site.kind === 'portal' ? site : { name: 'Reunion', theme: DEFAULT_THEME };
  const variables = Object.entries(themeVariables(theme)).map(([key, value]) => `${key}:${value}`);
  // A tenant's text must not be able to close the script element.
  const json = JSON.stringify(site).replaceAll('<', String.raw`\u003c`);
  return [
    `<title>${escapeHtml(preview?.title ?? name)}</title>`,
    ...(preview ? previewTags(name, preview) : []),
    `<meta name="theme-color" content="${readableAccent(theme.accent)}">`,
    `<style nonce="${styleNonce}">:root{${variables.join(';')}}</style>`,
    `<script type="application/json" id="site">${json}</script>`,
  ].join('');
}
