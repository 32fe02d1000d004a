import { issue, type Page, type PageQuery } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { MAX, NIL, validate } from 'uuid';

/** What a query needs to fetch one page. */
export interface PageWindow {
  where: { id: { $lt: string } | { $gt: string } };
  orderBy: { id: 'asc' | 'desc' };
  limit: number;
}

/**
 * Pages by key, so a late page costs what the first does and new rows shift nothing. Ids are
 * version 7 UUIDs, which sort by time.
 */
export async function paginate<Row extends { id: string }>(
  { limit, cursor }: PageQuery,
  fetchRows: (window: PageWindow) => Promise<Row[]>,
  first: 'newest' | 'oldest' = 'newest',
): Promise<Page<Row>> {
  if (cursor && !validate(cursor)) throw invalidField('cursor', issue('cursor_invalid'));

  const rows = await fetchRows({
    where: { id: first === 'newest' ? { $lt: cursor ?? MAX } : { $gt: cursor ?? NIL } },
    orderBy: { id: first === 'newest' ? 'desc' : 'asc' },
    limit: limit + 1,
  });
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? (items.at(-1)?.id ?? null) : null };
}

/** For a presenter that reads more, within the one connection of a transaction. */
export async function mapPageInTurn<Row, Item>(
  page: Page<Row>,
  present: (row: Row) => Promise<Item>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  for (const row of page.items) items.push(await present(row));
  return { items, nextCursor: page.nextCursor };
}

export function mapPage<Row, Item>(page: Page<Row>, present: (row: Row) => Item): Page<Item> {
  return { items: page.items.map(present), nextCursor: page.nextCursor };
}
