/** Each in its own words, as a switcher shows it. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français', rw: 'Ikinyarwanda' } as const;

export const LANGUAGES = ['en', 'fr', 'rw'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The web app keeps a person's choice in this cookie, so that the first HTML is in it too. */
export const LANGUAGE_COOKIE = 'reunion_language';

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}

/** Browsers have no data for Kinyarwanda. It borrows British English, which puts the day first. */
export function intlLocale(language: string): string {
  return /^(en|rw)\b/.test(language) ? 'en-GB' : language;
}
