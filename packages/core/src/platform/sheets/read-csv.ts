import { Readable } from 'node:stream';
import { Problem } from '@reunion/contracts/server';
import type { Cell, SheetRow } from '@reunion/plugin-sdk/server';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { type Encoding, encodingOf } from './encoding.ts';
import { CELL_ERROR, unguard } from './formula-guard.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const CHUNK_BYTES = 64 * 1024;
const SAMPLE_ROWS = 60;

const LENIENT: Options = {
  record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
  relax_column_count: true,
  // As in 5" disk.
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

/** How many of a row's cells are headers that the caller knows. */
export type CountHeaders = (cells: Cell[]) => number;

/** The separator that gives the most known headers, and then the most rows of one width. */
function separatorOf(sample: string, countHeaders: CountHeaders): string {
  const tried = SEPARATORS.map((delimiter) => {
    const rows = parseAll(sample, {
      ...LENIENT,
      delimiter,
      to: SAMPLE_ROWS,
      skip_records_with_error: true,
    });
    const widths = rows.map(({ length }) => length).filter((width) => width > 1);
    const even = widths.map(
      (width) => widths.filter((other) => other === width).length + width / 1000,
    );
    return { delimiter, known: Math.max(0, ...rows.map(countHeaders)), even: Math.max(0, ...even) };
  });
  return tried.sort((a, b) => b.known - a.known || b.even - a.even)[0]?.delimiter ?? ',';
}

function toCell(text: string): Cell {
  if (CELL_ERROR.test(text)) return { error: text };
  // A formula that some programs write to keep a number as text.
  return /^="([^"]*)"$/.exec(text)?.[1] ?? unguard(text);
}

function* decode(bytes: Buffer, encoding: Encoding): Iterable<string> {
  const decoder = iconv.getDecoder(encoding);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    yield decoder.write(bytes.subarray(at, at + CHUNK_BYTES));
  }
  yield decoder.end() ?? '';
}

export async function* readCsv(bytes: Buffer, countHeaders: CountHeaders): AsyncIterable<SheetRow> {
  const encoding = encodingOf(bytes);
  const [sample = ''] = decode(bytes, encoding);
  if (/^\s*<[?!a-z]|^%PDF|\0.*\0/is.test(sample)) throw new Problem('not_a_sheet');

  const declared = /^"?sep=(.)/i.exec(sample)?.[1];
  const delimiter = declared ?? separatorOf(sample, countHeaders);
  const records: AsyncIterable<string[]> = Readable.from(decode(bytes, encoding)).pipe(
    parse({ ...LENIENT, delimiter, from_line: declared ? 2 : 1 }),
  );
  let number = 0;
  try {
    for await (const record of records) {
      // Some programs end a text file with this sign.
      yield {
        number: ++number,
        cells: record.map((text) => toCell(text === '\u001A' ? '' : text)),
      };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Problem('quote_not_closed', { row: Number(error.records ?? number) + 1 });
  }
}
