import {
  DEFAULT_THEME,
  iconUrl,
  markUrl,
  readableAccent,
  type SiteView,
  themeVariables,
} from '@reunion/contracts';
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

export function jsonScript(id: string, value: object): string {
  // Nobody's text must be able to close the element.
  const json = JSON.stringify(value).replaceAll('<', String.raw`\u003c`);
  return `<script type="application/json" id="${id}">${json}</script>`;
}

/** The name, theme, marks and settings, for the first HTML response, so that nothing flashes. */
export function siteHead(site: SiteView, styleNonce: string, preview?: LinkPreview): string {
  const portal = site.kind === 'portal' ? site : undefined;
  const { name = 'Reunion', theme = DEFAULT_THEME } = portal ?? {};
  const { logo, icon } = portal?.brandFiles ?? {};
  const variables = Object.entries(themeVariables(theme)).map(([key, value]) => `${key}:${value}`);
  return [
    `<title>${escapeHtml(preview?.title ?? name)}</title>`,
    ...(preview ? previewTags(name, preview) : []),
    `<meta name="theme-color" content="${readableAccent(theme.accent)}">`,
    `<link rel="icon" href="${escapeHtml(iconUrl(theme, icon))}">`,
    portal ? '<link rel="manifest" href="/api/v1/brand/manifest">' : '',
    portal ? '<link rel="apple-touch-icon" href="/api/v1/brand/icons/maskable-192">' : '',
    logo ? `<link rel="preload" as="image" href="${markUrl(logo)}">` : '',
    `<style nonce="${styleNonce}">:root{${variables.join(';')}}</style>`,
    jsonScript('site', site),
  ].join('');
}
