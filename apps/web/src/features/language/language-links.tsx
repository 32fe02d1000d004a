import { LANGUAGE_NAMES, LANGUAGE_PARAMETER, offeredLanguages } from '@reunion/contracts/languages';
import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Each by its own name. They load the page again, so they work before any script has arrived. */
export function LanguageLinks(): ReactNode {
  const { t, i18n } = useTranslation('ui');
  const offered = offeredLanguages(usePortal());
  if (offered.length < 2) return null;

  return (
    <nav aria-label={t('languages')} className="flex flex-wrap gap-x-5">
      {offered.map((code) => (
        <a
          key={code}
          href={`/?${LANGUAGE_PARAMETER}=${code}`}
          lang={code}
          hrefLang={code}
          aria-current={code === i18n.language || undefined}
          className="py-2.5 link aria-[current]:font-semibold aria-[current]:text-ink aria-[current]:no-underline"
        >
          {LANGUAGE_NAMES[code]}
        </a>
      ))}
    </nav>
  );
}
