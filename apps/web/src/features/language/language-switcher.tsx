import {
  isLanguage,
  LANGUAGE_NAMES,
  LANGUAGES,
  offeredLanguages,
} from '@reunion/contracts/languages';
import { classes } from '@reunion/ui';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptionalPortal } from '../portal/use-optional-portal.ts';
import { useChooseLanguage } from './use-choose-language.ts';

/** A globe and two letters, under an unseen native select: a phone opens its own picker. */
export function LanguageSwitcher({ className }: { className?: string }): ReactNode {
  const { t, i18n } = useTranslation('ui');
  const choice = useChooseLanguage();
  const language = choice.isPending ? choice.variables : i18n.language;
  const portal = useOptionalPortal();
  const offered = portal ? offeredLanguages(portal) : LANGUAGES;
  if (offered.length < 2) return null;

  return (
    <span
      className={classes(
        'relative inline-flex h-11 shrink-0 items-center gap-1.5 rounded-xl px-2.5 text-sm font-semibold uppercase outline-offset-2 hover:bg-current/8 has-focus-visible:outline-3',
        className,
      )}
    >
      <Globe aria-hidden className="size-5" />
      <span aria-hidden>{language}</span>
      <select
        aria-label={t('language')}
        value={language}
        onBlur={() => choice.isError && choice.reset()}
        onChange={({ target: { value } }) => isLanguage(value) && choice.mutate(value)}
        className="absolute inset-0 size-full cursor-pointer bg-white text-base font-normal text-ink normal-case opacity-0"
      >
        {offered.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGE_NAMES[code]}
          </option>
        ))}
      </select>
      {choice.isError && (
        <span
          role="alert"
          className="fixed inset-x-4 bottom-4 z-50 mx-auto max-w-md rounded-xl bg-ink p-4 text-base font-normal text-white normal-case"
        >
          {t('offline')}
        </span>
      )}
    </span>
  );
}
