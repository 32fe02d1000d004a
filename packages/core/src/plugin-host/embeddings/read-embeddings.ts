import type { StoredEmbedding } from '@reunion/plugin-sdk/server';
import { visibilityCondition } from '../../model/report-visibility.ts';
import { isStaff } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, type Sql, sql } from '../../platform/db/sql.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';

/** Holds for the embeddings `e` but those of photos that are kept from the viewer's searches. */
export function ofSearchablePhoto({ viewer }: TenantScope): Sql {
  return isStaff(viewer)
    ? sql`true`
    : sql`not exists (select from photos where id = e.photo_id and staff_only offset 0)`;
}

/** Holds for the embeddings `e` of reports and photos that the viewer may see. */
export function ofVisibleReport(scope: TenantScope): Sql {
  // `offset 0` keeps it a look-up for each, whatever the planner believes of a table that grows fast.
  return sql`${ofSearchablePhoto(scope)} and exists (
    select from reports where id = e.report_id and ${visibilityCondition(scope.viewer)} offset 0)`;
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
