import type { Language } from '@reunion/contracts';

/** A text for admins: in English, or by language. A language that is left out gets the English. */
export type Wording = string | ({ en: string } & Partial<Record<Language, string>>);

export function inLanguage(wording: Wording, language: Language): string {
  return typeof wording === 'string' ? wording : (wording[language] ?? wording.en);
}
