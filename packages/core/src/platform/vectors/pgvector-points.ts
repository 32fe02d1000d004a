import { AUDIENCES } from '@reunion/contracts';
import type { Database } from '../db/database.ts';
import { type Sql, sql } from '../db/sql.ts';
import type { VectorSpace, Visibility } from './vector-index.ts';

/** One tenant's points in one space. */
export interface Points {
  db: Database;
  tenantId: string;
  space: VectorSpace;
}

export function run<Row extends object>({ db, tenantId }: Points, statement: Sql): Promise<Row[]> {
  return db.inTenant<Row>(tenantId, statement.text, statement.params);
}

/** With the tenant named, the policy is checked once. Checking each row takes longer than comparing it. */
export function inSpace({ tenantId, space }: Points): Sql {
  return sql`tenant_id = ${tenantId} and space_id = ${space.id}`;
}

export function hasAudience(audiences: readonly string[]): Sql {
  return audiences.length > 0 ? sql`audience in (${[...audiences]})` : sql`false`;
}

/** The reporter's points that their audiences do not cover. An index finds them among any number. */
export function isOwnHidden({ audiences, reporterId }: Visibility): Sql {
  const hidden = AUDIENCES.filter((audience) => !audiences.includes(audience));
  return sql`${hasAudience(hidden)} and reporter_id = ${reporterId}`;
}

export async function countPoints(points: Points, visibility: Visibility): Promise<number> {
  const [row] = await run<{ count: number }>(
    points,
    sql`select (
      (select coalesce(sum(points), 0) from vector_tallies
        where ${inSpace(points)} and ${hasAudience(visibility.audiences)}) +
      (select count(*) from vector_points where ${inSpace(points)} and ${isOwnHidden(visibility)})
    )::int as count`,
  );
  return row?.count ?? 0;
}
