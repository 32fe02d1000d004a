import { stringify } from 'csv-stringify/sync';
import { guard } from './formula-guard.ts';

export type WrittenCell = string | number | { date: string } | { error: string };
/** The header is the first row of the first batch. */
export type Batches = AsyncIterable<WrittenCell[][]>;

export const CSV_TYPE = 'text/csv; charset=utf-8';

function toText(cell: WrittenCell): string {
  if (typeof cell === 'string') return guard(cell);
  if (typeof cell === 'object') return 'date' in cell ? cell.date : '#VALUE!';
  // Half the world reads 1.234 as a thousand and more. Nobody reads 1.2340 so.
  return String(cell).replace(/\.\d{3}$/, '$&0');
}

/** UTF-8 with a byte order mark, without which Excel garbles every accent. */
export async function* writeCsv(batches: Batches): AsyncIterable<string> {
  yield '\uFEFF';
  for await (const rows of batches) {
    yield stringify(
      rows.map((row) => row.map(toText)),
      // A spreadsheet that splits at another separator must not find a formula after it.
      { record_delimiter: 'windows', quoted_match: /[\r\n;\t|]|^\s/ },
    );
  }
}
