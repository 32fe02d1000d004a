import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language, SiteView } from '@reunion/contracts';
import type { BannerAlerts, PageContent } from '@reunion/contracts/page-content';
import type { HttpContext } from '@reunion/core';
import { BUILD, loadRenderer } from '../web-build.ts';
import type { LinkPreview } from './link-preview.ts';
import { noScriptNote } from './no-script.ts';
import { jsonScript, siteHead } from './site-head.ts';

interface AppPage {
  site: SiteView;
  language: Language;
  styleNonce: string;
  preview?: LinkPreview;
  /** Without them, the app asks for them. */
  alerts?: BannerAlerts;
  /** Without it the page comes empty, and the app draws it. */
  content?: PageContent;
}

async function render(
  ctx: HttpContext,
  { site, language, alerts, content }: AppPage,
): Promise<string> {
  if (!content || site.kind !== 'portal') return '';
  try {
    const renderer = await loadRenderer();
    return await renderer.renderPage({ portal: site, language, path: ctx.path, alerts }, content);
  } catch (error) {
    ctx.state.log.error({ error }, 'A page could not be rendered, and is left to the browser');
    return '';
  }
}

export async function sendAppPage(ctx: HttpContext, page: AppPage): Promise<void> {
  const { site, language, styleNonce, preview, alerts, content } = page;
  const html = await render(ctx, page);
  const template = await readFile(join(BUILD, html ? 'prerendered.html' : 'index.html'), 'utf8');
  const parts: Record<string, string> = {
    site: siteHead(site, styleNonce, preview) + (alerts ? jsonScript('banner-alerts', alerts) : ''),
    noscript: noScriptNote(ctx, site, language),
    page: html,
    content: html && content ? jsonScript('content', content) : '',
  };

  if (preview?.indexable === false) ctx.set('X-Robots-Tag', 'noindex');
  ctx.type = 'html';
  // In one pass and by a function, so that nothing in a part is taken for a marker or a pattern.
  ctx.body = template
    .replace('<html lang="en"', `<html lang="${language}"`)
    .replaceAll(/<!--(\w+)-->/g, (_, name: string) => parts[name] ?? '');
}
