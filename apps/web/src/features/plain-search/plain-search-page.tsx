import { LANGUAGE_NAMES, LANGUAGE_PARAMETER, offeredLanguages } from '@reunion/contracts/languages';
import type { PageRequest, PlainSearch } from '@reunion/contracts/page-content';
import { readableAccent } from '@reunion/contracts/theme';
import { urlOf, usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchHint } from '../landing/use-search-hint.ts';
import { PlainAlert } from './plain-alert.tsx';
import { PlainContact } from './plain-contact.tsx';
import { PlainResults } from './plain-results.tsx';
import { plainStyle } from './plain-style.ts';

/** A whole document with no script: `/lite`, and the frame of `/embed`. */
export function PlainSearchPage({
  path,
  alerts,
  embedded,
  q,
  results,
  refusal,
  styleNonce,
}: PlainSearch & Pick<PageRequest, 'path' | 'alerts'>): ReactNode {
  const { t, i18n } = useTranslation(['landing', 'ui', 'app']);
  const portal = usePortal();
  const hint = useSearchHint();
  // In every address, since a frame has no cookies.
  const address = (language: string, cursor?: string): string =>
    urlOf(path, { query: { q: refusal ? undefined : q, cursor, [LANGUAGE_PARAMETER]: language } });

  return (
    <html lang={i18n.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${t('search.submit')} · ${portal.name}`}</title>
        <link rel="icon" href="data:," />
        <style nonce={styleNonce}>{plainStyle(readableAccent(portal.theme.accent))}</style>
        {embedded && <base target="_blank" />}
      </head>
      <body>
        <main>
          <h1>{portal.name}</h1>
          {portal.demo && <p className="note">{t('app:shell.demo')}</p>}
          {alerts && alerts.items.length > 0 && (
            <section className="alerts">
              <h2>{t('app:publicAlert.title')}</h2>
              <ul>
                {alerts.items.map(({ id, report }) => (
                  <PlainAlert key={id} report={report} />
                ))}
              </ul>
            </section>
          )}
          <form action={path} target="_self">
            <label htmlFor="q">{t('search.label')}</label>
            <div>
              <input
                id="q"
                type="search"
                name="q"
                defaultValue={q}
                maxLength={200}
                placeholder={hint}
              />
              <button type="submit">{t('search.submit')}</button>
            </div>
            <input type="hidden" name={LANGUAGE_PARAMETER} value={i18n.language} />
          </form>
          {refusal && <p className="note">{refusal}</p>}
          {results && (
            <PlainResults
              q={q}
              results={results}
              pageAfter={(cursor) => address(i18n.language, cursor)}
            />
          )}
          {!embedded && <PlainContact />}
          <nav aria-label={t('ui:languages')}>
            {offeredLanguages(portal)
              .filter((code) => code !== i18n.language)
              .map((code) => (
                <a key={code} href={address(code)} target="_self" lang={code}>
                  {LANGUAGE_NAMES[code]}
                </a>
              ))}
            <a href="/">{t('plain.full')}</a>
          </nav>
        </main>
      </body>
    </html>
  );
}
