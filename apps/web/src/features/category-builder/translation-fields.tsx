import { LANGUAGE_NAMES, type Language, LANGUAGES, type Translations } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { TextField } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Translatable {
  id: string;
  label: string;
  translations?: Translations;
  onChange: (translations: Translations | undefined) => void;
}

function translate(
  { translations, onChange }: Translatable,
  language: Language,
  text: string,
): void {
  const next = { ...translations, [language]: text };
  if (!text.trim()) delete next[language];
  onChange(Object.keys(next).length > 0 ? next : undefined);
}

interface TranslationFieldsProps {
  name: string;
  error: string | undefined;
  texts: Translatable[];
}

/** Labels are written in the portal's own language. This asks for them in its other ones. */
export function TranslationFields({ name, error, texts }: TranslationFieldsProps): ReactNode {
  const { t } = useTranslation('categories');
  const portal = usePortal();
  const languages = LANGUAGES.filter(
    (language) =>
      (language !== portal.language && portal.languages.includes(language)) ||
      texts.some(({ translations }) => translations?.[language]),
  );
  if (languages.length === 0) return null;

  return (
    <details open={error ? true : undefined}>
      <summary id={name} className="w-fit cursor-pointer py-2 font-semibold text-accent">
        {t('translations.title')}
      </summary>
      <p className="text-sm text-muted">{t('translations.hint')}</p>
      {error && <p className="font-semibold text-danger">{error}</p>}
      {texts.map((text) => (
        <div key={text.id} className="mt-3 grid grid-cols-1 gap-3 sm:grid-cols-2">
          {languages.map((language) => (
            <TextField
              key={language}
              name={`${text.id}.${language}`}
              label={t('translations.one', {
                label: text.label,
                language: LANGUAGE_NAMES[language],
              })}
              lang={language}
              maxLength={80}
              autoComplete="off"
              value={text.translations?.[language] ?? ''}
              onChange={({ target }) => translate(text, language, target.value)}
            />
          ))}
        </div>
      ))}
    </details>
  );
}
