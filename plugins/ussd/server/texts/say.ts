import { fillMessage, type Language, type MessageParams } from '@reunion/contracts';
import { plain } from '../screen.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';
import { rw } from './rw.ts';

export type TextKey = keyof typeof en;

/** Values that are not ours must be clipped first. */
export type Say = (key: TextKey, values?: MessageParams) => string;

export const TEXTS: Record<Language, Record<TextKey, string>> = { en, fr, rw };

export function sayingIn(language: Language): Say {
  return (key, values = {}) => plain(fillMessage(TEXTS[language][key], values));
}
