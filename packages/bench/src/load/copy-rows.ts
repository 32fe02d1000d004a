import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';

function cell(value: unknown): string {
  if (value === null) return '\\N';
  return (typeof value === 'string' ? value : JSON.stringify(value)).replaceAll('\\', '\\\\');
}

/** No value may hold a tab or a line end. The first row names the columns. */
export async function copyRows(sql: pg.Client, table: string, rows: object[]): Promise<void> {
  if (!rows[0]) return;
  const lines = rows.map((row) => `${Object.values(row).map(cell).join('\t')}\n`);
  await pipeline(
    [lines.join('')],
    sql.query(copyFrom(`copy ${table} (${Object.keys(rows[0]).join()}) from stdin`)),
  );
}
