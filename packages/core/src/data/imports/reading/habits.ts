import type { Cell } from '@reunion/plugin-sdk/server';
import { NUMERIC_DATE } from './read-date.ts';
import { bareNumber, decimalMarkOf } from './read-number.ts';

/** What a column's clear values show about its unclear ones. */
export interface Habits {
  dayFirst?: true;
  monthFirst?: true;
  '.'?: true;
  ','?: true;
  /** How many values have over the 15 digits that a spreadsheet keeps, and how many of those end in 0. */
  long?: number;
  longWithZero?: number;
}

export function noteHabits(habits: Habits, cell: Cell): void {
  if (typeof cell !== 'string' || cell.length > 40 || !/\d/.test(cell)) return;

  const [, first, second] = NUMERIC_DATE.exec(cell.trim())?.map(Number) ?? [];
  if (first !== undefined && second !== undefined) {
    if (first > 12 && second <= 12) habits.dayFirst = true;
    if (second > 12 && first <= 12) habits.monthFirst = true;
    return;
  }

  const mark = decimalMarkOf(bareNumber(cell));
  if (mark) habits[mark] = true;
  if (/^\d{16,}$/.test(cell)) {
    habits.long = (habits.long ?? 0) + 1;
    habits.longWithZero = (habits.longWithZero ?? 0) + Number(cell.endsWith('0'));
  }
}
