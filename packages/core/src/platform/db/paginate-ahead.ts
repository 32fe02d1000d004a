import type { Page, PageQuery } from '@reunion/contracts';
import { sql, type Sql } from './sql.ts';

/** A page of the rows for which `among` holds. */
export type ListPart<Item> = (page: PageQuery, among: Sql) => Promise<Page<Item>>;

/** Begins the cursor of a page that starts among the rows that go ahead. */
const AHEAD = '~';
/** The cursor of the page that starts with the first of the other rows. */
const AT_THE_REST = '-';

/** Pages through the rows for which `goesAhead` holds, and then through the others. Each part keeps the list's own order. */
export async function paginateAhead<Item>(
  { limit, cursor }: PageQuery,
  goesAhead: Sql | undefined,
  list: ListPart<Item>,
): Promise<Page<Item>> {
  const theRest = goesAhead ? sql`(${goesAhead}) is not true` : sql`true`;
  if (cursor && !cursor.startsWith(AHEAD))
    return list({ limit, cursor: cursor === AT_THE_REST ? undefined : cursor }, theRest);
  if (!goesAhead) return list({ limit }, theRest);

  const ahead = await list({ limit, cursor: cursor?.slice(AHEAD.length) }, goesAhead);
  if (ahead.nextCursor) return { items: ahead.items, nextCursor: AHEAD + ahead.nextCursor };
  const room = limit - ahead.items.length;
  const rest = await list({ limit: Math.max(room, 1) }, theRest);
  return room > 0
    ? { items: [...ahead.items, ...rest.items], nextCursor: rest.nextCursor }
    : { items: ahead.items, nextCursor: rest.items.length > 0 ? AT_THE_REST : null };
}
