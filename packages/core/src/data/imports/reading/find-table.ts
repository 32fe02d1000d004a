import { MAX_IMPORT_ROWS } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Cell, SheetRow } from '@reunion/plugin-sdk/server';
import { isEmpty, readSheets } from '../../../platform/sheets/read-sheets.ts';
import type { Worksheet } from '../../../platform/sheets/read-xlsx.ts';
import type { Habits } from '../../import-files/import.entity.ts';
import { noteHabits } from './habits.ts';
import { cellText } from './read-cell.ts';

/** Titles and notes above the header take fewer rows than this. */
const ROWS_TO_LOOK_AT = 30;

type Match = (header: string) => string | undefined;

export interface Table {
  columns: { header: string; habits: Habits }[];
  rows(): AsyncIterable<SheetRow>;
  /** The names of the workbook's other sheets that have rows. */
  otherSheets: string[];
}

function countKnown(cells: Cell[], match: Match): number {
  return new Set(cells.map((cell) => typeof cell === 'string' && match(cell)).filter(Boolean)).size;
}

/** The first row with the most known headers. Where none has any, the first of the widest. */
async function findHeader(
  sheet: Worksheet,
  match: Match,
): Promise<{ header?: SheetRow; known: number }> {
  const rows: SheetRow[] = [];
  for await (const row of sheet.rows()) if (rows.push(row) >= ROWS_TO_LOOK_AT) break;

  const widest = Math.max(
    ...rows.map(({ cells }) => cells.filter((cell) => !isEmpty(cell)).length),
  );
  const scored = rows.map((header) => {
    const filled = header.cells.filter((cell) => !isEmpty(cell)).length;
    const known = countKnown(header.cells, match);
    // A title such as "Date: 1 March" has a known word too, but only the one.
    return {
      header,
      known: known === 1 && filled < widest / 2 ? 0 : known,
      isWide: filled >= widest * 0.75,
    };
  });
  const [best] = scored.toSorted(
    (a, b) => b.known - a.known || Number(b.isWide) - Number(a.isWide),
  );
  return best ?? { known: -1 };
}

/** Leaves out the header where a report repeats it on each page. */
async function* rowsBelow(sheet: Worksheet, header: SheetRow): AsyncIterable<SheetRow> {
  const isHeader = ({ cells }: SheetRow): boolean =>
    cells.length === header.cells.length &&
    cells.every((cell, column) => cell === header.cells[column]);
  for await (const row of sheet.rows()) if (row.number > header.number && !isHeader(row)) yield row;
}

export function storable(text: string): string {
  return text
    .toWellFormed()
    .replaceAll(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, 100)
    .toWellFormed();
}

/** Reads the whole file once, so that one past the limits is refused before anything is stored. */
export async function findTable(bytes: Buffer, match: Match, sheetName?: string): Promise<Table> {
  const found: { sheet: Worksheet; header: SheetRow; known: number }[] = [];
  for (const sheet of await readSheets(bytes, (cells) => countKnown(cells, match))) {
    const { header, known } = await findHeader(sheet, match);
    if (header) found.push({ sheet, header, known });
  }
  const [chosen] = found
    .filter(({ sheet }) => !sheetName || sheet.name === sheetName)
    .sort((a, b) => b.known - a.known);
  const names = found.map(({ sheet }) => storable(sheet.name));
  if (!chosen)
    throw found.length > 0
      ? new Problem('unknown_sheet', { names: names.join(', ') })
      : new Problem('no_rows');

  const { sheet, header } = chosen;
  const columns = header.cells.map((cell) => ({ header: storable(cellText(cell)), habits: {} }));
  let count = 0;
  for await (const { cells } of rowsBelow(sheet, header)) {
    if (++count > MAX_IMPORT_ROWS) throw new Problem('too_many_rows', { max: MAX_IMPORT_ROWS });
    for (const [column, { habits }] of columns.entries()) noteHabits(habits, cells[column] ?? '');
  }
  if (count === 0) throw new Problem('no_rows');
  return {
    columns,
    rows: () => rowsBelow(sheet, header),
    otherSheets: names.filter((_, at) => found[at] !== chosen),
  };
}
