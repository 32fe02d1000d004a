/** Each in its own words, as a switcher shows it. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', rw: 'Ikinyarwanda' } as const;

export const LANGUAGES = ['en', 'fr', 'rw'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The web app keeps a person's choice in this cookie, so that the first HTML is in it too. */
export const LANGUAGE_COOKIE = 'reunion_language';

export const LANGUAGE_COOKIE_SECONDS = 365 * 24 * 60 * 60;

/** As in `/?lang=fr`, which chooses a language with no script. */
export const LANGUAGE_PARAMETER = 'lang';

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** Browsers have no data for Kinyarwanda. It borrows British English, which puts the day first. */
export function intlLocale(language: string): string {
  return /^(en|rw)\b/.test(language) ? 'en-GB' : language;
}

interface LanguageSettings {
  language: Language;
  languages: Language[];
}

/** A portal's default language is always among them. */
export function offeredLanguages({ language, languages }: LanguageSettings): Language[] {
  return LANGUAGES.filter((code) => code === language || languages.includes(code));
}

/** The language that someone wants, or the portal's default if it does not offer that one. */
export function languageFor(settings: LanguageSettings, wanted: unknown): Language {
  return offeredLanguages(settings).find((code) => code === wanted) ?? settings.language;
}

/** A text of the tenant's: one for every reader, or a version for each language. */
export type OwnText = string | Partial<Record<Language, string>>;

/** The version in `language`, or else in the default language, or else any that was written. */
export function textIn(settings: LanguageSettings, text: OwnText, language: string): string {
  if (typeof text === 'string') return text;
  const preferred = [languageFor(settings, language), settings.language, ...LANGUAGES];
  return preferred.map((code) => text[code]).find(Boolean) ?? '';
}
