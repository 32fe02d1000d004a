import { visibilityCondition } from '../../model/report-visibility.ts';
import type { TenantScope } from '../../platform/context.ts';
import { type Sql, sql } from '../../platform/db/sql.ts';
import type { VectorHit, VectorQuery, VectorSpace } from '../../platform/vectors/vector-index.ts';
import { ofSearchablePhoto } from './read-embeddings.ts';

// What the index would answer, from PostgreSQL's own rows. Slower, and for while it is refilled.

function visiblePoints(scope: TenantScope, space: VectorSpace): Sql {
  return sql`embeddings e where space_id = ${space.id} and ${ofSearchablePhoto(scope)}
    and report_id in (select id from reports where ${visibilityCondition(scope.viewer)})`;
}

export function scanEmbeddings(
  scope: TenantScope,
  space: VectorSpace,
  { vector, limit }: Pick<VectorQuery, 'vector' | 'limit'>,
): Promise<VectorHit[]> {
  const { text, params } = sql`select * from (
    select distinct on (report_id) report_id as "reportId", id as "pointId",
      1 - (vector::vector <=> ${JSON.stringify(vector)}::vector) as score
    from ${visiblePoints(scope, space)} order by report_id, score desc
  ) nearest order by score desc, "pointId" limit ${limit}`;
  return scope.platform.db.inTenant<VectorHit>(scope.tenant.id, text, params);
}

export async function countByScan(scope: TenantScope, space: VectorSpace): Promise<number> {
  const { text, params } = sql`select count(*)::int from ${visiblePoints(scope, space)}`;
  const [row] = await scope.platform.db.inTenant<{ count: number }>(scope.tenant.id, text, params);
  return row?.count ?? 0;
}
