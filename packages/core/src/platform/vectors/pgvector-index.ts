import { NIL } from 'uuid';
import type { Database } from '../db/database.ts';
import { executeBound } from '../db/execute-bound.ts';
import { takeLock } from '../db/locks.ts';
import { countPoints } from './pgvector-points.ts';
import { searchBySketches, searchExactly } from './pgvector-search.ts';
import { keepSketchCopies } from './sketch-copies.ts';
import { SKETCH_BITS } from './sketches.ts';
import type { VectorIndex } from './vector-index.ts';

const BATCH_SIZE = 500;
/** Up to so many points, comparing with each is as quick as a first pass. */
const EXACT_UP_TO = 15_000;

/**
 * Scans the tenant's points, or in a large space their sketches. An HNSW index that tenants share
 * finds nothing for a small tenant, since the tenant filter is applied to the neighbours that it has
 * already chosen.
 */
export function createPgvectorIndex(db: Database, exactUpTo = EXACT_UP_TO): VectorIndex {
  const readSketches = keepSketchCopies();
  return {
    async replace(tenantId, space, reports) {
      if (reports.length === 0) return;
      const rows = reports.flatMap(({ points, ...report }) =>
        points.map((point) => ({ ...report, ...point })),
      );
      await db.withTenant(tenantId, async (em) => {
        // Two writers of one report would each miss the other's uncommitted rows.
        await takeLock(em, tenantId + space.id);
        await em.execute('delete from vector_points where space_id = ? and report_id in (?)', [
          space.id,
          reports.map(({ reportId }) => reportId),
        ]);
        await executeBound(
          em,
          `insert into vector_points (space_id, report_id, id, audience, reporter_id, vector)
          select ?::text, "reportId", id, audience, "reporterId", vector::vector(${space.dimensions})
          from json_to_recordset(?)
            as point("reportId" uuid, id uuid, audience text, "reporterId" uuid, vector text)`,
          [space.id, JSON.stringify(rows)],
        );
      });
    },

    async search(tenantId, space, query) {
      const points = { db, tenantId, space };
      const isLarge = (await countPoints(points, query.visibility)) > exactUpTo;
      return isLarge && space.dimensions <= SKETCH_BITS
        ? searchBySketches(points, query, readSketches)
        : searchExactly(points, query);
    },

    count: (tenantId, space, visibility) => countPoints({ db, tenantId, space }, visibility),

    async *reportIds(tenantId, space) {
      let after: string | undefined = NIL;
      while (after) {
        const params: unknown[] = [space.id, after, BATCH_SIZE];
        const rows = await db.withTenant(tenantId, (em) =>
          em.execute<{ id: string }[]>(
            `select distinct report_id as id from vector_points
            where space_id = ? and report_id > ? order by 1 limit ?`,
            params,
          ),
        );
        if (rows.length > 0) yield rows.map(({ id }) => id);
        after = rows.at(-1)?.id;
      }
    },

    async clear(tenantId, space) {
      await db.withTenant(tenantId, async (em) => {
        await takeLock(em, tenantId + space.id);
        await em.execute('delete from vector_points where space_id = ?', [space.id]);
      });
    },
  };
}
