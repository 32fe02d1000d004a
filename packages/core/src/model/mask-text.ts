import { compactIdentifier, lookalikesAsDigits, wordsOf } from '../platform/spelling.ts';

/** Always the same, so that it does not tell the length of what it hides. */
export const MASK = '•••••';

/** A shorter number is as likely to be a part of a date, a time or an amount. */
const SHORT = 3;
/** From this length on, a number is not inside another by chance. */
const DISTINCTIVE = 5;
/** So much of a longer number gives most of it away, as when it is mistyped or cut short. */
const FRAGMENT = 8;
/** What people type for a number that they do not know. */
const PLACEHOLDER =
  /^(\p{L}|0+|x+|(.)\2{3,}|na|no|nil|none|null|non|rien|oya|nta|unknown|notknown|nonumber|missing|forgot(ten)?|illegible|unreadable|inconnue?|aucune?|illisible|oubliee?|ntazwi|ntayo|simbizi)$/u;

const DIGIT = /\p{N}/u;
const LETTER = /\p{L}/u;

function fragmentsOf(compact: string): string[] {
  return Array.from({ length: Math.max(compact.length - FRAGMENT + 1, 0) }, (_, start) =>
    compact.slice(start, start + FRAGMENT),
  ).filter((fragment) => fragment.replaceAll(/\D/g, '').length > FRAGMENT / 2);
}

/** The compact forms in which an identifier gives itself away. */
export function formsOf(identifier: string): string[] {
  const compact = compactIdentifier(identifier);
  if (compact === '' || PLACEHOLDER.test(compact)) return [];

  // PC 481516 is also written without its letters.
  const numbers = (compact.match(/\d+/g) ?? []).filter(({ length }) => length >= DISTINCTIVE);
  return [...new Set([compact, ...numbers, ...fragmentsOf(compact)])];
}

interface Span {
  start: number;
  end: number;
}

/** The text as `compactIdentifier` gives it, and where each character of that stood. */
function compactWithSpans(text: string): { compact: string; spans: Span[] } {
  let compact = '';
  const spans: Span[] = [];
  for (const { 0: character, index: start } of text.matchAll(/[\p{L}\p{M}\p{N}\p{So}]/gu)) {
    compact += character < '\u0080' ? character.toLowerCase() : wordsOf(character).join('');
    while (spans.length < compact.length) spans.push({ start, end: start + character.length });
  }
  return { compact, spans };
}

/** Whether it is no part of a longer word or number. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const runsOn = (index: number): boolean =>
    [DIGIT, LETTER].some(
      (kind) => kind.test(text.charAt(index - 1)) && kind.test(text.charAt(index)),
    );
  return !runsOn(start) && !runsOn(end);
}

/** As the 12 in `12/03` or `8:12`, where a mask would be read from what is around it. */
function isPartOfFigure(text: string, { start, end }: Span): boolean {
  return (
    /\d[.,:/-]$/.test(text.slice(Math.max(start - 2, 0), start)) ||
    /^[.,:/-]\d/.test(text.slice(end, end + 2))
  );
}

/** Whether a form is so short that it turns up by chance, as in the name of a gate. */
export function isShort(form: string): boolean {
  return form.length < (DIGIT.test(form) ? SHORT : DISTINCTIVE);
}

function findSpans(text: string, forms: string[]): Span[] {
  const { compact, spans } = compactWithSpans(text);
  const found: Span[] = [];
  for (const form of forms) {
    const countsAnywhere = form.length >= DISTINCTIVE && DIGIT.test(form);
    // With an O for a 0 it is given away all the same.
    const [within, sought] = countsAnywhere
      ? [lookalikesAsDigits(compact), lookalikesAsDigits(form)]
      : [compact, form];
    for (let at = within.indexOf(sought); at >= 0; at = within.indexOf(sought, at + 1)) {
      const span = { start: spans[at]?.start ?? 0, end: spans[at + form.length - 1]?.end ?? 0 };
      if (isShort(form) && isPartOfFigure(text, span)) continue;
      if (countsAnywhere || standsAlone(text, span)) found.push(span);
    }
  }
  return found.toSorted((a, b) => a.start - b.start);
}

/** Whether the text is worth a closer look for these identifiers. Most texts have no digit. */
export function mayHold(text: string, identifiers: string[]): boolean {
  return DIGIT.test(text) || identifiers.some((identifier) => !DIGIT.test(identifier));
}

/** Masks each of the forms, however it is spaced, cased or punctuated. */
export function maskText(text: string, forms: string[]): string {
  if (!mayHold(text, forms)) return text;

  let masked = '';
  let copied = 0;
  for (const { start, end } of findSpans(text, forms)) {
    if (start > copied || copied === 0) masked += text.slice(copied, start) + MASK;
    copied = Math.max(copied, end);
  }
  return masked + text.slice(copied);
}
