import type { Translations } from '../categories.ts';
import type { Language } from '../languages.ts';
import en from './en.ts';
import fr from './fr.ts';
import rw from './rw.ts';

/** For the server. A browser imports one language, as `@reunion/contracts/labels/<language>`. */
export const BUILT_IN_LABELS: Record<Language, Record<string, string>> = { en, fr, rw };

export interface Labelled {
  label: string;
  translations?: Translations;
}

export function inEveryLanguage({ label, translations }: Labelled): string[] {
  const builtIn = Object.values(BUILT_IN_LABELS).flatMap((labels) =>
    Object.hasOwn(labels, label) ? (labels[label] ?? []) : [],
  );
  return [label, ...Object.values(translations ?? {}), ...builtIn];
}
