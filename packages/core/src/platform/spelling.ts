/** Letters that no accent can be taken off. */
const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd' };

/** A text without its case, its accents and its spare spaces. */
export function fold(text: string): string {
  // Most texts are plain words, and an import folds millions.
  if (/^[!-~]+(?: [!-~]+)*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[\u0300-\u036F]/g, '')
    .replaceAll(/[æœßøłđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replaceAll(/\s+/g, ' ')
    .trim();
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/**
 * One spelling for all the ways to write a folded word. In Kinyarwanda l and r are one sound, as
 * are cy and k, and jy and g, before i or e. Doubled letters mark only length, and mostly go unwritten.
 */
export function soundOf(word: string): string {
  return word
    .replaceAll('l', 'r')
    .replaceAll(/cy(?=[ie])/g, 'k')
    .replaceAll(/jy(?=[ie])/g, 'g')
    .replaceAll(/(\p{L})\1+/gu, '$1');
}

/** A document's number without the spaces, dots and dashes that people group it with. */
export function compactIdentifier(identifier: string): string {
  return wordsOf(identifier).join('');
}

/** A compact identifier with 0 for each O, and 1 for each I and L. Print does not tell them apart. */
export function lookalikesAsDigits(compact: string): string {
  return /\d/.test(compact) ? compact.replaceAll('o', '0').replaceAll(/[il]/g, '1') : compact;
}

/** A replacement of a Rwandan national ID keeps the first 13 of its 16 digits. */
export function holderPartOf(compact: string): string | undefined {
  return /^\d{16}$/.test(compact) ? compact.slice(0, 13) : undefined;
}
