import { arrayOf, type Sql, sql } from '../db/sql.ts';
import { mapYielding } from '../fairness/map-yielding.ts';
import { hasAudience, inSpace, isOwnHidden, type Points, run } from './pgvector-points.ts';
import type { ReadSketches } from './sketch-copies.ts';
import { compare, countByReach, idsWithin, SKETCH_BITS, sketchBytes, toWords } from './sketches.ts';
import type { VectorHit, VectorQuery } from './vector-index.ts';

/** How many points are compared exactly at each step, at most. Past the longest, a scan is quicker. */
const SHORTLIST = { first: 600, growth: 5, longest: 75_000 };
/** So many of the nearest reports are all but sure to be found. Those beyond are a little less so. */
const ASSURED_HITS = 10;
/** In standard deviations. The last of them is then missed once in 60, and the others more rarely. */
const MARGIN = 1.7;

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

/** How far a sketch can be from the query's, if its vector is as near as this hit's. */
function reachFor({ score }: VectorHit): number {
  // Each bit differs with a chance of the angle over π, whatever the vectors are.
  const chance = Math.acos(Math.min(Math.max(score, -1), 1)) / Math.PI;
  return Math.ceil(SKETCH_BITS * chance + MARGIN * Math.sqrt(SKETCH_BITS * chance * (1 - chance)));
}

/**
 * Compares points exactly in the order of their sketches, until the hits show that a nearer one
 * would hardly have a sketch that is further off than those that were tried.
 */
export async function searchBySketches(
  points: Points,
  query: VectorQuery,
  readSketches: ReadSketches,
): Promise<VectorHit[]> {
  const { vector, visibility, limit } = query;
  const sketch = sketchBytes(sql`sketch_of(${JSON.stringify(vector)}::vector)`);
  const [packed, [asked], own] = await Promise.all([
    readSketches(points),
    run<{ bytes: Buffer }>(points, sql`select ${sketch} as bytes`),
    nearestAmong(points, rowsWhere(points, isOwnHidden(visibility)), query),
  ]);
  const words = toWords(asked?.bytes ?? Buffer.alloc(0));
  const buckets = await mapYielding(packed, (one) => compare(one, words, visibility.audiences));
  const counts = countByReach(buckets);

  let [hits, reach, needed] = [own, -1, SKETCH_BITS];
  for (let most = SHORTLIST.first; reach < needed; most *= SHORTLIST.growth) {
    if (most > SHORTLIST.longest) return searchExactly(points, query);
    const further = Math.min(
      counts.findLastIndex((count) => count <= most),
      needed,
    );
    if (further <= reach) continue;
    const rows = rowsWithIds(points, idsWithin(buckets, reach, further), query);
    const more = await nearestAmong(points, rows, query);
    hits = bestOfEach([...hits, ...more].sort((a, b) => b.score - a.score)).slice(0, limit);

    const assured = hits.length === limit ? hits[Math.min(limit, ASSURED_HITS) - 1] : undefined;
    [reach, needed] = [further, Math.min(assured ? reachFor(assured) : Infinity, SKETCH_BITS)];
  }
  return hits;
}
