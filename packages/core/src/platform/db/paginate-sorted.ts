import { type EntityManager, raw } from '@mikro-orm/postgresql';
import { issue, type Page, type PageQuery, text } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import * as z from 'zod';
import { paginate } from './paginate.ts';
import { sqlFilter } from './text-filter.ts';

export interface SortedWindow {
  where: object;
  orderBy: Record<string, 'asc' | 'desc'>;
  limit: number;
}

/** What to sort by: SQL on one table's columns that gives a JSON string or number, never null. */
export interface SortKey {
  table: string;
  sql: string;
  params?: unknown[];
}

/** Sorts text as people do, and cuts it so that it fits in a cursor. */
export function byText(sql: string): string {
  return `to_jsonb(left(lower(unaccent(coalesce(${sql}, ''))), 100))`;
}

const positionSchema = z.tuple([
  z.union([z.number(), z.string().refine((key) => text(200).safeParse(key).success)]),
  z.uuid(),
]);

function readPosition(cursor: string): z.output<typeof positionSchema> {
  try {
    return positionSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidField('cursor', issue('cursor_invalid'));
  }
}

/** Pages a table by its sort key and then by id. Without a key, by id alone, which is by time. */
export async function paginateSorted<Row extends { id: string }>(
  em: EntityManager,
  query: PageQuery & { order?: 'asc' | 'desc' },
  key: SortKey | undefined,
  fetchRows: (window: SortedWindow) => Promise<Row[]>,
): Promise<Page<Row>> {
  if (!key) return paginate(query, fetchRows, query.order === 'asc' ? 'oldest' : 'newest');

  const { limit, cursor, order = 'asc' } = query;
  const { table, sql, params = [] } = key;
  const after = cursor ? readPosition(cursor) : undefined;
  const follows = `(${sql}, id) ${order === 'asc' ? '>' : '<'} (?::jsonb, ?::uuid)`;
  const rows = await fetchRows({
    where: after ? sqlFilter(follows, [...params, JSON.stringify(after[0]), after[1]]) : {},
    orderBy: { [raw(sql, params)]: order, id: order },
    limit: limit + 1,
  });

  const items = rows.slice(0, limit);
  if (rows.length <= limit) return { items, nextCursor: null };

  const [last] = await em.execute<{ position: string }[]>(
    `select jsonb_build_array(${sql}, id)::text as position from ${table} where id = ?`,
    [...params, items.at(-1)?.id],
  );
  return { items, nextCursor: last ? Buffer.from(last.position).toString('base64url') : null };
}
