import type { Habits } from '../../import-files/import.entity.ts';
import { Refusal } from './refusal.ts';

/** A spreadsheet keeps 15 digits of a number, and turns the rest into zeros. */
export const ROUNDED_FROM = 1e15;
/** By chance, so many in a row end in 0 once in a million columns. */
const TOO_MANY_ZEROS = 6;

/** Undoes what a spreadsheet does to a phone or ID number that it takes for an amount, where that can be done. */
export function readDigits(cell: string | number, habits: Habits): string | Refusal {
  const lost = new Refusal('digits_lost');
  if (typeof cell === 'number') {
    const isWhole = cell < ROUNDED_FROM || (Number.isSafeInteger(cell) && cell % 10 !== 0);
    return isWhole ? String(cell) : lost;
  }

  const text = cell.trim().replace(/^'(?=[\d+])/, '');
  const [, first, rest = '', exponent] =
    /^(\d)(?:[.,](\d+))?e\+(\d+)$/i.exec(text) ?? /^(\d)[.,](\d+)e(\d+)$/i.exec(text) ?? [];
  if (first) {
    const digits = first + rest;
    return digits.length === Number(exponent) + 1 ? readDigits(Number(digits), {}) : lost;
  }
  if (/^\d+[.,]00?$/.test(text) && text.length > 8)
    return readDigits(Number.parseInt(text, 10), {});
  if (/^\d{1,3}(,\d{3}){2,}$/.test(text)) return readDigits(Number(text.replaceAll(',', '')), {});

  const { long = 0, longWithZero } = habits;
  return /^\d{16,}$/.test(text) && long >= TOO_MANY_ZEROS && long === longWithZero ? lost : text;
}
