import { audiencesOf, type Viewer } from '@reunion/contracts';
import type { NearestReport, StoredEmbedding } from '@reunion/plugin-sdk/server';
import pLimit from 'p-limit';
import { isStaff } from '../../model/report.policy.ts';
import { closedCondition } from '../../model/restriction.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import type { VectorHit, VectorSpace, Visibility } from '../../platform/vectors/vector-index.ts';
import { ofVisibleReport } from './read-embeddings.ts';
import { checkIndex } from './refill-index.ts';
import { countByScan, scanEmbeddings } from './scan-embeddings.ts';

const MAX_HITS = 1000;
/** So that the index has the next while this process is busy, and other work still finds a connection. */
const SEARCHES_AT_ONCE = 2;

function visibilityOf(viewer: Viewer): Visibility {
  return { audiences: audiencesOf(viewer.role), reporterId: viewer.userId };
}

export interface Search {
  vector: number[];
  limit: number;
  withVectors?: boolean;
}

/** Its vector is empty unless the search has asked for it. */
export type Hit = NearestReport & StoredEmbedding;

/** The index knows audiences, and not who is named on a restricted case. */
async function countClosed(scope: TenantScope, space: VectorSpace): Promise<number> {
  if (!isStaff(scope.viewer)) return 0;
  const [closed] = await runSql<{ count: number }>(
    scope,
    sql`select count(*)::int from embeddings where space_id = ${space.id}
    and report_id = any(array(select id from reports where ${closedCondition(scope.viewer)}))`,
  );
  return closed?.count ?? 0;
}

export async function countEmbeddings(scope: TenantScope, space: VectorSpace): Promise<number> {
  if (!(await checkIndex(scope, space))) return countByScan(scope, space);
  const [indexed, closed] = await Promise.all([
    scope.platform.vectorIndex.count(scope.tenant.id, space, visibilityOf(scope.viewer)),
    countClosed(scope, space),
  ]);
  return Math.max(indexed - closed, 0);
}

type Confirmed = Omit<StoredEmbedding, 'reportId'> & { id: string };

/** The index may be a moment behind, so PostgreSQL and the policy have the last word. */
async function confirm(
  scope: TenantScope,
  hits: VectorHit[],
  withVectors: boolean,
): Promise<Map<string, Confirmed>> {
  if (hits.length === 0) return new Map();
  const ids = arrayOf(new Set(hits.map(({ pointId }) => pointId)));
  const vector = withVectors ? sql`to_json(vector)` : sql`'[]'::json`;
  const rows = await runSql<Confirmed>(
    scope,
    sql`select id, photo_id as "photoId", detail, ${vector} as vector from embeddings e
    where id = any(${ids}::uuid[]) and ${ofVisibleReport(scope)}`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** A search that loses too many of its hits to the check asks the index for more. */
export async function searchEmbeddings(
  scope: TenantScope,
  space: VectorSpace,
  searches: readonly Search[],
): Promise<Map<Search, Hit[]>> {
  const visibility = visibilityOf(scope.viewer);
  const isIndexed = await checkIndex(scope, space);
  const results = new Map<Search, Hit[]>();
  for (let times = 1; searches.some((search) => !results.has(search)); times *= 4) {
    const found = new Map<Search, VectorHit[]>();
    const open = searches.filter((one) => !results.has(one));
    const limit = pLimit(SEARCHES_AT_ONCE);
    const ask = async (search: Search): Promise<void> => {
      const query = { vector: search.vector, visibility, limit: search.limit * times };
      const hits = isIndexed
        ? await scope.platform.vectorIndex.search(scope.tenant.id, space, query)
        : await scanEmbeddings(scope, space, query);
      found.set(search, hits);
    };
    // An index that has failed one is not asked the rest.
    await limit.map(open, ask).finally(limit.clearQueue);

    const withVectors = open.some((search) => search.withVectors);
    const confirmed = await confirm(scope, [...found.values()].flat(), withVectors);
    for (const [search, hits] of found) {
      const nearest = hits.flatMap(({ reportId, pointId, score }) => {
        const embedding = confirmed.get(pointId);
        if (!embedding) return [];
        const { photoId, detail, vector } = embedding;
        return [{ reportId, score, photoId, detail, vector }];
      });
      const asked = search.limit * times;
      if (nearest.length >= search.limit || hits.length < asked || asked >= MAX_HITS)
        results.set(search, nearest.slice(0, search.limit));
    }
  }
  return results;
}
