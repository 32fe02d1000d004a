import { cosine } from '@reunion/plugin-sdk/server';
import { parse, type ParseResult } from 'mrz';
import { agreed } from './agreed.ts';
import type { DocumentKind } from './labels.ts';
import type { Box, Phrase } from './phrases.ts';
import { recognise } from './recogniser.ts';
import { cutStrip, greyOnPage, type Look, type Page } from './strip.ts';

/** The lines of ICAO Doc 9303's formats TD1, TD2 and TD3. */
const FORMATS = [
  { length: 30, rows: 3, nameRow: 2, numberRow: 0, numberAt: 5 },
  { length: 36, rows: 2, nameRow: 0, numberRow: 1, numberAt: 0 },
  { length: 44, rows: 2, nameRow: 0, numberRow: 1, numberAt: 0 },
];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Zone {
  format: (typeof FORMATS)[number];
  rows: Phrase[];
}

/** Points across a letter's box, each with how much ink a `<` has there. */
const FILLER = Array.from({ length: 100 }, (_, at) => {
  const [x, y] = [((at % 10) + 0.5) / 10, (Math.floor(at / 10) + 0.5) / 10];
  const offStroke = Math.abs(y - 0.5) - 0.44 * x;
  return { x, y, ink: Math.exp(-((offStroke / 0.14) ** 2)) };
});
const LEAST_LIKENESS = 0.62;

function centred(values: number[]): number[] {
  const mean = values.reduce((a, b) => a + b) / values.length;
  return values.map((value) => value - mean);
}

/** The recogniser reads `<` as K, C or L, so it is told by its shape. */
function isFiller(page: Page, { left, right, top, bottom }: Box): boolean {
  const seen = FILLER.map(
    ({ x, y }) => -greyOnPage(page, left + x * (right - left), top + y * (bottom - top)),
  );
  return cosine(centred(seen), centred(FILLER.map(({ ink }) => ink))) >= LEAST_LIKENESS;
}

/** Two or three long lines, one below the other, that begin and end together and hold fillers. */
export function findZone(page: Page, phrases: Phrase[]): Zone | undefined {
  const fillersOf = ({ marks }: Phrase): number =>
    marks.filter((mark) => isFiller(page, mark)).length;
  const long = phrases.filter(({ marks }) => marks.length >= 24);
  for (const first of long) {
    const reach = 3 * first.height;
    const rows = long.filter(
      (row) =>
        row.middle >= first.middle &&
        row.middle < first.middle + 2.2 * reach &&
        Math.abs(row.left - first.left) < reach &&
        Math.abs(row.right - first.right) < reach,
    );
    const length = Math.max(...rows.map(({ marks }) => marks.length));
    const [format] = FORMATS.filter((one) => one.rows === rows.length).sort(
      (a, b) => Math.abs(a.length - length) - Math.abs(b.length - length),
    );
    if (format && rows.reduce((sum, row) => sum + fillersOf(row), 0) >= 6) return { format, rows };
  }
  return undefined;
}

async function readRow(page: Page, row: Phrase, look: Look, alphabet: string): Promise<string> {
  let text = '';
  let run: Box[] = [];
  for (const mark of [...row.marks, undefined]) {
    if (mark && !isFiller(page, mark)) {
      run.push(mark);
      continue;
    }
    const [first, last] = [run[0], run.at(-1)];
    if (first && last) {
      const strip = cutStrip(page, row, look, { left: first.left, right: last.right });
      text += (await recognise(strip, alphabet)).text.replaceAll(' ', '') || '?';
    }
    run = [];
    if (mark) text += '<';
  }
  return text;
}

/** Parses one row among blank ones, so that a slip in another row costs nothing. */
function parseRow({ format }: Zone, row: number, text: string): ParseResult {
  const rows = Array.from({ length: format.rows }, (_, index) =>
    (index === row ? text : '').padEnd(format.length, '<').slice(0, format.length),
  );
  return parse(rows, { autocorrect: true });
}

/** The library's own verdict also covers the list of states, which a specimen's is not on. */
function checkedNumber(zone: Zone, text: string): string | undefined {
  const { details, fields } = parseRow(zone, zone.format.numberRow, text);
  const holds = details.find(({ field }) => field === 'documentNumberCheckDigit')?.valid;
  const number = fields.documentNumber ?? '';
  return holds && /^[A-Z\d]{5,}$/.test(number) ? number : undefined;
}

/** A number whose check digit holds, and that was also read a second time or as it is `printed`. */
export function readZoneNumber(
  page: Page,
  zone: Zone,
  printed?: string,
): Promise<string | undefined> {
  const { numberRow, numberAt } = zone.format;
  const row = zone.rows[numberRow];
  return agreed(async (look) => {
    const text = row ? await readRow(page, row, look, `${LETTERS}0123456789`) : '';
    // O and 0 are all but alike here, so the printed number may say which of them each one is.
    const read = text.slice(numberAt, numberAt + 9);
    const guide = printed?.padEnd(9, '<') ?? '';
    const isAlike = guide.replaceAll('O', '0') === read.replaceAll('O', '0');
    const spellings = [
      ...(isAlike ? [guide] : []),
      read.replaceAll(/(?<=\d)O|O(?=\d)/g, '0'),
      read,
    ];
    return spellings.map((number) => checkedNumber(zone, text.replace(read, number))).find(Boolean);
  }, printed);
}

/** It has no check digit. Where it agrees with the `printed` name, that one is kept, for its accents. */
export function readZoneName(
  page: Page,
  zone: Zone,
  printed?: string,
): Promise<string | undefined> {
  const { nameRow } = zone.format;
  const row = zone.rows[nameRow];
  return agreed(async (look) => {
    const text = row ? await readRow(page, row, look, LETTERS) : '';
    const { lastName, firstName } = parseRow(zone, nameRow, text).fields;
    return text.includes('?') || !lastName ? undefined : `${lastName} ${firstName ?? ''}`.trim();
  }, printed);
}

/** Only passports have the longest format. */
export function kindOfZone({ format }: Zone): DocumentKind {
  return format.length === 44 ? 'passport' : 'nationalId';
}
