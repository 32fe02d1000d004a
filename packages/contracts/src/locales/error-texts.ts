import type { Language } from '../languages.ts';
import en from './en.ts';
import fr from './fr.ts';
import rw from './rw.ts';

type ErrorTexts = Record<'problems' | 'fields', Record<string, string>>;

/** For the server. A browser imports one language, as `@reunion/contracts/locales/<language>`. */
export const ERROR_TEXTS: Record<Language, ErrorTexts> = { en, fr, rw };
