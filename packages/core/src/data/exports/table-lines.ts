import { NIL } from 'uuid';
import { sliceTransaction, type TenantScope } from '../../platform/context.ts';

const PAGE_SIZE = 500;

export interface Extract {
  table: string;
  /** Named one by one, so that a column that is added later, such as a secret, stays out. */
  columns: string;
  where?: { sql: string; params: unknown[] };
}

export function camelCase(name: string): string {
  return name.replaceAll(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** A page at a time, in the order of their ids. `line` is the row as JSON. */
export async function* rowsOf(
  scope: TenantScope,
  { table, columns, where }: Extract,
): AsyncIterable<{ id: string; line: string }[]> {
  const pairs = columns.split(/[\s,]+/).map((column) => `'${camelCase(column)}', ${column}`);
  for (let after: string | undefined = NIL; after;) {
    const params: unknown[] = [after, ...(where?.params ?? [])];
    const { rows, last } = await sliceTransaction(scope, PAGE_SIZE, async ({ em }, size) => {
      const page = await em.execute<{ id: string; line: string }[]>(
        `select id, json_build_object(${pairs.join(', ')})::text as line from ${table}
        where id > ? and (${where?.sql ?? 'true'}) order by id limit ?`,
        [...params, size],
      );
      return { rows: page, last: page.at(size - 1) };
    });
    yield rows;
    after = last?.id;
  }
}

export async function* linesOf(scope: TenantScope, extract: Extract): AsyncIterable<string> {
  for await (const rows of rowsOf(scope, extract))
    yield rows.map(({ line }) => `${line}\n`).join('');
}

export async function* jsonLines(pages: AsyncIterable<object[]>): AsyncIterable<string> {
  for await (const page of pages) yield page.map((one) => `${JSON.stringify(one)}\n`).join('');
}

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
