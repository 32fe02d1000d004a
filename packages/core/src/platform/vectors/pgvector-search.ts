import pLimit from 'p-limit';
import { arrayOf, type Sql, sql } from '../db/sql.ts';
import { mapYielding } from '../fairness/map-yielding.ts';
import { hasAudience, inSpace, isOwnHidden, type Points, run } from './pgvector-points.ts';
import type { ReadSketches } from './sketch-copies.ts';
import {
  compare,
  type Compared,
  errorOf,
  type Estimate,
  estimate,
  reachFor,
  reachHolding,
  toProbe,
} from './sketches.ts';
import type { VectorHit, VectorQuery } from './vector-index.ts';

/** For each report that is asked for: how many points are estimated at first, and then compared exactly. */
const FIRST = { estimated: 100, compared: 6 };
/** So many of the nearest reports are all but sure to be found. Those beyond are a little less so. */
const ASSURED_HITS = 10;
/** In standard deviations. The last of them is then missed once in 130, and the others more rarely. */
const MARGIN = { bits: 2.4, estimate: 2.5 };
/** The database compares one part of the rivals while the next is estimated here. */
const PARTS = 3;
/** Past so many look-ups, a scan is quicker. */
const MOST_COMPARED = 50_000;

/** One hit a report, of hits that come best first. */
function bestOfEach(hits: VectorHit[]): VectorHit[] {
  const best = new Map<string, VectorHit>();
  for (const hit of hits) if (!best.has(hit.reportId)) best.set(hit.reportId, hit);
  return [...best.values()];
}

/** Sorting only the top of the rows is much cheaper than grouping all of them by report. */
async function nearestAmong(points: Points, rows: Sql, query: VectorQuery): Promise<VectorHit[]> {
  for (let pointLimit = query.limit * 4; ; pointLimit *= 4) {
    const hits = await run<VectorHit>(
      points,
      sql`select report_id as "reportId", id as "pointId",
        1 - (vector <=> ${JSON.stringify(query.vector)}::vector) as score
      from (${rows}) point order by score desc, id limit ${pointLimit}`,
    );
    const nearest = bestOfEach(hits);
    if (nearest.length >= query.limit || hits.length < pointLimit)
      return nearest.slice(0, query.limit);
  }
}

function rowsWhere(points: Points, condition: Sql): Sql {
  return sql`select report_id, id, vector from vector_points where ${inSpace(points)} and (${condition})`;
}

export function searchExactly(points: Points, query: VectorQuery): Promise<VectorHit[]> {
  const { audiences, reporterId } = query.visibility;
  const visible = sql`${hasAudience(audiences)} or reporter_id = ${reporterId}`;
  return nearestAmong(points, rowsWhere(points, visible), query);
}

/** `offset 0` keeps each a look-up by its id. Its audience may have changed since it was copied. */
function rowsWithIds(points: Points, ids: string[], { visibility }: VectorQuery): Sql {
  return sql`select report_id, id, vector from unnest(${arrayOf(ids)}::uuid[]) wanted, lateral (
    select report_id, id, vector, audience from vector_points
    where ${inSpace(points)} and id = wanted offset 0) found where ${hasAudience(visibility.audiences)}`;
}

/**
 * Compares exactly the few points whose sketches promise most. Their scores show how good a sketch
 * has to be for its point to have a chance, and then all such points are compared too.
 */
export async function searchBySketches(
  points: Points,
  query: VectorQuery,
  readSketches: ReadSketches,
): Promise<VectorHit[]> {
  const { vector, visibility, limit } = query;
  const [packed, [asked], own] = await Promise.all([
    readSketches(points),
    run<{ projection: number[] }>(
      points,
      sql`select project_vector(${JSON.stringify(vector)}::vector)::text::json as projection`,
    ),
    nearestAmong(points, rowsWhere(points, isOwnHidden(visibility)), query),
  ]);
  const probe = toProbe(asked?.projection ?? []);
  const buckets = await mapYielding(packed, (one) => compare(one, probe, visibility.audiences));

  async function estimates(among: Compared[], reach: number, least: number): Promise<Estimate[]> {
    return (await mapYielding(among, (one) => estimate(one, probe, reach, least))).flat();
  }
  async function exactly(ids: string[]): Promise<VectorHit[]> {
    return ids.length > 0 ? nearestAmong(points, rowsWithIds(points, ids, query), query) : [];
  }
  const merged = (...lists: VectorHit[][]): VectorHit[] =>
    bestOfEach(lists.flat().sort((a, b) => b.score - a.score)).slice(0, limit);

  const nearby = await estimates(
    buckets,
    reachHolding(buckets, FIRST.estimated * limit),
    -Infinity,
  );
  const best = nearby.sort((a, b) => b.cosine - a.cosine).slice(0, FIRST.compared * limit);
  const compared = new Set(best.map(({ id }) => id));
  const hits = merged(own, await exactly([...compared]));
  const assured = hits.length === limit ? hits[Math.min(limit, ASSURED_HITS) - 1] : undefined;
  if (!assured) return searchExactly(points, query);

  const reach = reachFor(assured.score, MARGIN.bits);
  const least = assured.score - MARGIN.estimate * errorOf(assured.score);
  const inTurn = pLimit(1);
  const parts = await Promise.all(
    Array.from({ length: PARTS }, async (_, part) => {
      const among = buckets.filter((_bucket, at) => at % PARTS === part);
      const rivals = await inTurn(() => estimates(among, reach, least));
      const ids = rivals.map(({ id }) => id).filter((id) => !compared.has(id));
      return ids.length > MOST_COMPARED / PARTS ? undefined : exactly(ids);
    }),
  );
  return parts.every((part) => part !== undefined)
    ? merged(hits, ...parts)
    : searchExactly(points, query);
}
