import type { Language, SiteView } from '@reunion/contracts';
import { escapeHtml, type HttpContext } from '@reunion/core';

// French and Kinyarwanda are machine-translated.
const TEXTS: Record<Language, { needed: string; plain: string }> = {
  en: {
    needed: 'Forms on this site need JavaScript.',
    plain: 'Search and find our contact details without it',
  },
  fr: {
    needed: 'Les formulaires de ce site ont besoin de JavaScript.',
    plain: 'Chercher et trouver nos coordonnées sans JavaScript',
  },
  rw: {
    needed: 'Amafishi y’uru rubuga akenera JavaScript.',
    plain: 'Shakisha kandi ubone aho tubarizwa utayikoresheje',
  },
};

/** What a browser with no JavaScript is told. From the app's search it goes on to the plain one. */
export function noScriptNote(ctx: HttpContext, site: SiteView, language: Language): string {
  const { needed, plain } = TEXTS[language];
  const hasPlain = site.kind === 'portal' && !site.private;
  const link = hasPlain ? ` <a href="/lite"><u>${plain}</u></a>` : '';
  const search = escapeHtml(`/lite?q=${encodeURIComponent(String(ctx.query.q ?? ''))}`);
  const onward =
    hasPlain && ctx.path === '/products'
      ? `<meta http-equiv="refresh" content="0;url=${search}">`
      : '';
  return `<noscript>${onward}<p>${needed}${link}</p></noscript>`;
}
