import type { StoredEmbedding } from '@reunion/plugin-sdk/server';
import { visibilityCondition } from '../../model/report-visibility.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, type Sql, sql } from '../../platform/db/sql.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';

/** Holds for the embeddings `e` of reports that the viewer may see. */
export function ofVisibleReport({ viewer }: TenantScope): Sql {
  // `offset 0` keeps it a look-up for each, whatever the planner believes of a table that grows fast.
  return sql`exists (
    select from reports where id = e.report_id and ${visibilityCondition(viewer)} offset 0)`;
}

/** The stored vectors of those of these reports that the viewer may see. */
export async function readEmbeddings(
  scope: TenantScope,
  space: VectorSpace,
  reportIds: string[],
): Promise<StoredEmbedding[]> {
  if (reportIds.length === 0) return [];
  return runSql(
    scope,
    sql`select report_id as "reportId", photo_id as "photoId", to_json(vector) as vector, detail
    from embeddings e
    where space_id = ${space.id} and report_id = any(${arrayOf(new Set(reportIds))}::uuid[])
      and ${ofVisibleReport(scope)}
    order by photo_id, id`,
  );
}
