import pLimit from 'p-limit';
import { HOUR } from '../clock.ts';
import { joinSql, sql } from '../db/sql.ts';
import { inSpace, type Points, run } from './pgvector-points.ts';
import { PACKED_POINT, toWords } from './sketches.ts';

/** Also the longest that a copy keeps the sketch of a deleted point, should nobody search. */
const KEPT_UNUSED_MS = HOUR;
/** Some 10 MB an answer for a million points. */
const BUCKETS_AT_ONCE = 8;

interface Stamped {
  bucket: number;
  stamp: string;
}

interface Copy {
  buckets: Map<number, Stamped & { packed: Int32Array }>;
  /** So that searches which come at once load a bucket once. */
  inTurn: ReturnType<typeof pLimit>;
  expiry: NodeJS.Timeout;
}

/** The packed points of a space, in buckets, as they are now. */
export type ReadSketches = (points: Points) => Promise<Int32Array[]>;

async function loadBuckets(points: Points, copy: Copy, stale: Stamped[]): Promise<void> {
  const selects = stale.map(({ bucket }) => {
    const prefix = bucket.toString(16).padStart(2, '0');
    return sql`select ${bucket}::int as bucket, coalesce(string_agg(${PACKED_POINT}, ''), '') as bytes
      from vector_points where ${inSpace(points)}
        and id between ${prefix.padEnd(32, '0')} and ${prefix.padEnd(32, 'f')}`;
  });
  const rows = await run<{ bucket: number; bytes: Buffer }>(
    points,
    joinSql(selects, ' union all '),
  );
  for (const stamped of stale) {
    const bytes = rows.find(({ bucket }) => bucket === stamped.bucket)?.bytes ?? Buffer.alloc(0);
    copy.buckets.set(stamped.bucket, { ...stamped, packed: toWords(bytes) });
  }
}

/** The stamps are read first, so a change in between only has its bucket loaded once more. */
async function refresh(points: Points, copy: Copy): Promise<Int32Array[]> {
  const stamps = await run<Stamped>(
    points,
    sql`select bucket, string_agg(stamp::text, '' order by audience) as stamp
    from vector_tallies where ${inSpace(points)} group by bucket`,
  );
  const stale = stamps.filter(({ bucket, stamp }) => copy.buckets.get(bucket)?.stamp !== stamp);
  for (let start = 0; start < stale.length; start += BUCKETS_AT_ONCE)
    await loadBuckets(points, copy, stale.slice(start, start + BUCKETS_AT_ONCE));
  return stamps.flatMap(({ bucket }) => copy.buckets.get(bucket)?.packed ?? []);
}

/**
 * Keeps the sketches of large spaces in this process, at 148 bytes a point. PostgreSQL takes ten
 * times as long to pass a row through a scan as it takes here to compare it.
 */
export function keepSketchCopies(): ReadSketches {
  const copies = new Map<string, Copy>();
  return (points) => {
    const key = `${points.tenantId} ${points.space.id}`;
    const copy: Copy = copies.get(key) ?? {
      buckets: new Map(),
      inTurn: pLimit(1),
      expiry: setTimeout(() => copies.delete(key), KEPT_UNUSED_MS).unref(),
    };
    copies.set(key, copy);
    copy.expiry.refresh();
    return copy.inTurn(() => refresh(points, copy));
  };
}
