import { fold, soundOf, wordsOf } from '../../platform/spelling.ts';

const MAX_WORD_LENGTH = 64;

/** Vowel signs and hamzas, which Arabic and Hebrew mostly leave out, and the stroke that stretches a word. */
const OPTIONAL_SIGNS = /(?=\p{M})[\u0591-\u06ED]|\u0640/gu;
/** Arabic letters that are written for one another, and their Persian forms. */
const SAME_LETTERS = new Map([
  ['\u0671', '\u0627'],
  ['\u0649', '\u064A'],
  ['\u06CC', '\u064A'],
  ['\u0629', '\u0647'],
  ['\u06A9', '\u0643'],
]);
const KATAKANA_TO_HIRAGANA = 0x60;
/** No space shows where a name ends in these scripts, so a whole run of them is one word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u30FC]+/gu;

/** Not a part of `fold`, whose results are stored as the keys of places and imported rows. */
function foldScripts(folded: string): string {
  return folded
    .replaceAll(OPTIONAL_SIGNS, '')
    .replaceAll(/\p{sc=Arabic}/gu, (letter) => SAME_LETTERS.get(letter) ?? letter)
    .replaceAll(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .normalize('NFC')
    .replaceAll(/[\u30A1-\u30F6]/g, (kana) =>
      String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA),
    )
    .replaceAll(UNSPACED, ' $& ');
}

/** An index entry has a largest size. */
export function shorten(text: string): string {
  if (text.length <= MAX_WORD_LENGTH) return text;
  return Array.from(text).slice(0, MAX_WORD_LENGTH).join('');
}

export const isUnspaced = (word: string): boolean => word.search(UNSPACED) >= 0;

/** Its sound. In an unspaced word a doubled character is a syllable more, and stays. */
export const wordTerm = (word: string): string => (isUnspaced(word) ? word : soundOf(word));

/** An unspaced word from each later character on. Whatever is inside it begins one of these. */
export function endingsOf(word: string): string[] {
  if (!isUnspaced(word)) return [];
  const characters = Array.from(word);
  return characters.map((_, at) => characters.slice(at, at + MAX_WORD_LENGTH).join('')).slice(1);
}

/** An unspaced word up to each character but its last. */
export function beginningsOf(word: string): string[] {
  if (!isUnspaced(word)) return [];
  const characters = Array.from(word);
  return characters.map((_, at) => characters.slice(0, at).join('')).slice(1);
}

export function plainWordsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) =>
    /^[a-z\d]+$/.test(word) ? word : (foldScripts(word).match(/\S+/g) ?? []),
  );
}

/** A text of nothing but signs, such as an emoji, is one word, with a mark of its own. */
export function searchWordsOf(text: string): string[] {
  const words = plainWordsOf(text);
  return (words.length > 0 || text === '' ? words : [`!${fold(text)}`]).map(shorten);
}

/** A number or an address, as its words give it when they are joined. */
export function compactOf(text: string): string {
  return shorten(plainWordsOf(text).join(''));
}
