import { isDeepStrictEqual } from 'node:util';
import { NIL } from 'uuid';
import { findableBy } from '../../model/report-visibility.ts';
import type { Report } from '../../model/report.entity.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import type { IndexedReport, VectorSpace } from '../../platform/vectors/vector-index.ts';

const BATCH_SIZE = 200;

type PointRow = Pick<Report, 'status' | 'audience' | 'reporterId'> & {
  reportId: string;
  id: string;
  vector: number[];
  staffOnly: boolean;
};

export function findSpaces({ em }: TenantContext): Promise<VectorSpace[]> {
  return em.execute<VectorSpace[]>('select id, dimensions from vector_spaces order by id');
}

async function readWanted(
  scope: TenantScope,
  space: VectorSpace,
  reportIds: string[],
): Promise<IndexedReport[]> {
  const rows = await transaction(scope, ({ em }) =>
    em.execute<PointRow[]>(
      // A merged duplicate is for staff alone to find.
      `select e.id, to_json(e.vector) as vector, r.id as "reportId", r.status, r.audience,
        case when r.merged_into_id is null then r.reporter_id end as "reporterId",
        exists (select from photos where id = e.photo_id and staff_only offset 0) as "staffOnly"
      from embeddings e join reports r on r.tenant_id = e.tenant_id and r.id = e.report_id
      where e.space_id = ? and e.report_id in (?) order by e.id`,
      [space.id, reportIds],
    ),
  );
  return reportIds.map((reportId) => {
    const own = rows.filter((row) => row.reportId === reportId);
    const [report] = own;
    return {
      reportId,
      audience: report ? findableBy(report) : 'staff',
      reporterId: report?.reporterId ?? null,
      // Or a visitor's search would lose the report whenever this photo is its nearest.
      points: own.map(({ id, vector, staffOnly }) =>
        staffOnly ? { id, vector, audience: 'staff' } : { id, vector },
      ),
    };
  });
}

/**
 * Makes the index hold what PostgreSQL holds for these reports. Each writer reads again after its
 * write, so whichever of two racing writers comes last leaves the index right.
 */
export async function syncIndex(
  scope: TenantScope,
  space: VectorSpace,
  reportIds: string[],
): Promise<void> {
  let written: IndexedReport[] = [];
  let wanted = reportIds.length > 0 ? await readWanted(scope, space, reportIds) : [];
  while (!isDeepStrictEqual(wanted, written)) {
    await scope.platform.vectorIndex.replace(scope.tenant.id, space, wanted);
    written = wanted;
    wanted = await readWanted(scope, space, reportIds);
  }
}

/** Rebuilds one space while searches go on, and gives the number of reports in it. */
export async function rebuildSpace(scope: TenantScope, space: VectorSpace): Promise<number> {
  const synced = new Set<string>();
  let after: string | undefined = NIL;
  while (after) {
    const params: unknown[] = [space.id, after, BATCH_SIZE];
    const rows = await transaction(scope, ({ em }) =>
      em.execute<{ id: string }[]>(
        `select distinct report_id as id from embeddings
        where space_id = ? and report_id > ? order by 1 limit ?`,
        params,
      ),
    );
    const ids = rows.map(({ id }) => id);
    await syncIndex(scope, space, ids);
    for (const id of ids) synced.add(id);
    after = ids.at(-1);
  }

  for await (const indexed of scope.platform.vectorIndex.reportIds(scope.tenant.id, space)) {
    await syncIndex(
      scope,
      space,
      [...new Set(indexed)].filter((id) => !synced.has(id)),
    );
  }
  return synced.size;
}

/** Rebuilds all of a tenant's index, and gives the number of reports by space. */
export async function reindex(scope: TenantScope): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for (const space of await transaction(scope, findSpaces)) {
    counts.set(space.id, await rebuildSpace(scope, space));
  }
  return counts;
}
