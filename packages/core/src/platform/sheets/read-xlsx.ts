// The libraries for this format hold a whole workbook in memory, and put no bound on what it unpacks to.
import { MAX_IMPORT_COLUMNS } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { Cell, SheetRow } from '@reunion/plugin-sdk/server';
import { openZip, type ZipEntry } from '../archives/read-zip.ts';
import { fromSerial } from './serial-date.ts';
import { allElementsOf, elementsOf, type XmlElement } from './xml-elements.ts';

/** The formats that every workbook has, and that show a date. */
const DATE_FORMATS = /^(1[4-7]|22|2[7-9]|3[01]|36|5[0-8])$/;
const DAYS_FROM_1900_TO_1904 = 1462;
const MOST_STRINGS = 5_000_000;

interface Workbook {
  strings: string[];
  /** By the index of a cell's style. */
  formats: string[];
  daysToAdd: number;
}

export interface Worksheet {
  name: string;
  rows(): AsyncIterable<SheetRow>;
}

/** Leaves out `rPh`, which is a guide to pronunciation. */
function textOf({ name, text, children }: XmlElement): string {
  if (name === 'rPh') return '';
  return name === 't' ? text : children.map(textOf).join('');
}

function unescaped(text: string): string {
  return text.replaceAll(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}

async function readFormats(styles: ZipEntry | undefined): Promise<string[]> {
  const elements = await allElementsOf(styles, 'numFmt', 'cellXfs');
  const codes = new Map(
    elements.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const cellStyles = elements.find(({ name }) => name === 'cellXfs')?.children ?? [];
  return cellStyles.map(({ attributes: { numFmtId = '0' } }) =>
    DATE_FORMATS.test(numFmtId)
      ? 'd'
      : (codes.get(numFmtId) ?? '').replaceAll(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''),
  );
}

function numberCell(value: number, format: string, book: Workbook): Cell {
  if (/[dy]|mmm/i.test(format)) return fromSerial(value + book.daysToAdd) ?? value;
  // Such a format is how people keep the zeros in front of a code.
  const isPadded = /^00+$/.test(format) && Number.isSafeInteger(value) && value >= 0;
  return isPadded ? String(value).padStart(format.length, '0') : value;
}

function toCell(cell: XmlElement, book: Workbook): Cell {
  const { t: type, s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return unescaped(textOf(cell));
  const value = cell.children.find(({ name }) => name === 'v')?.text ?? '';
  if (value === '') {
    const isUncalculated = type !== 'str' && cell.children.some(({ name }) => name === 'f');
    return isUncalculated ? { error: '=…' } : '';
  }

  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' || value === 'true';
  if (type === 'e') return { error: value };
  if (type === 'str' || type === 'd') return unescaped(value);
  const number = Number(value);
  // Digits that a number cannot hold exactly stay as they were written.
  if (!Number.isFinite(number) || (/^\d+$/.test(value) && !Number.isSafeInteger(number)))
    return value;
  return numberCell(number, book.formats[Number(style)] ?? '', book);
}

function columnOf(address: string): number {
  const letters = Array.from(/^[A-Z]*/.exec(address)?.[0] ?? '');
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

async function* readRows(sheet: ZipEntry, book: Workbook): AsyncIterable<SheetRow> {
  let number = 0;
  for await (const row of elementsOf(sheet, 'row')) {
    number = Math.max(Math.trunc(Number(row.attributes.r)) || 0, number + 1);
    const cells: Cell[] = [];
    let column = -1;
    for (const element of row.children.filter(({ name }) => name === 'c')) {
      column = Math.max(columnOf(element.attributes.r ?? ''), column + 1);
      const cell = toCell(element, book);
      if (cell === '') continue;
      if (column >= MAX_IMPORT_COLUMNS)
        throw new Problem('too_many_columns', { max: MAX_IMPORT_COLUMNS });
      while (cells.length < column) cells.push('');
      cells.push(cell);
    }
    yield { number, cells };
  }
}

/** The sheets that are not hidden, in the order of their tabs. */
export async function readXlsx(bytes: Buffer): Promise<Worksheet[]> {
  const files = await openZip(bytes);
  const workbook = await allElementsOf(files.get('xl/workbook.xml'), 'sheet', 'workbookPr');
  const links = await allElementsOf(files.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  if (workbook.length === 0) throw new Problem('not_a_sheet');

  function part(isIt: (link: Record<string, string>) => boolean | undefined): ZipEntry | undefined {
    const { Target = '' } = links.map(({ attributes }) => attributes).find(isIt) ?? {};
    return files.get(Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  }

  const strings: string[] = [];
  for await (const item of elementsOf(
    part(({ Type }) => Type?.endsWith('/sharedStrings')),
    'si',
  )) {
    // A copy, since a slice of the parser's text would keep all of that text alive.
    const text = Buffer.from(unescaped(textOf(item)), 'utf16le').toString('utf16le');
    if (strings.push(text) > MOST_STRINGS) throw new Problem('archive_damaged');
  }
  const from1904 = workbook.some(({ attributes }) =>
    ['1', 'true'].includes(attributes.date1904 ?? ''),
  );
  const book: Workbook = {
    strings,
    formats: await readFormats(part(({ Type }) => Type?.endsWith('/styles'))),
    daysToAdd: from1904 ? DAYS_FROM_1900_TO_1904 : 0,
  };

  return workbook.flatMap(({ attributes: { id, name = '', state = 'visible' } }) => {
    const sheet = id !== undefined && state === 'visible' && part(({ Id }) => Id === id);
    return sheet ? [{ name, rows: () => readRows(sheet, book) }] : [];
  });
}
