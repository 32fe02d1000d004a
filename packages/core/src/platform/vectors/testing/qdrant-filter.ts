import { z } from 'zod';

export interface StoredPoint {
  id: string;
  /** Of length 1, as Qdrant stores it for cosine distance. */
  vector: number[];
  payload: Record<string, unknown>;
}

export type PointTest = (point: StoredPoint) => boolean;

const matchValue = z
  .strictObject({ key: z.string(), match: z.strictObject({ value: z.string() }) })
  .transform(({ key, match }) => hasOneOf(key, [match.value]));

const matchAny = z
  .strictObject({ key: z.string(), match: z.strictObject({ any: z.array(z.string()).min(1) }) })
  .transform(({ key, match }) => hasOneOf(key, match.any));

const hasId = z.strictObject({ has_id: z.array(z.guid()).min(1) }).transform((condition) => {
  const ids = new Set(condition.has_id);
  return (point: StoredPoint) => ids.has(point.id);
});

const conditions = z.array(z.lazy(() => z.union([matchValue, matchAny, hasId, filter]))).optional();

/** Reads a Qdrant filter as a test of one point. Any other kind of condition is refused. */
export const filter: z.ZodType<PointTest> = z
  .strictObject({ must: conditions, should: conditions, must_not: conditions })
  .transform(({ must = [], should = [], must_not = [] }) => (point: StoredPoint) => {
    const holds = (test: PointTest): boolean => test(point);
    return (
      must.every(holds) && (should.length === 0 || should.some(holds)) && !must_not.some(holds)
    );
  });

function hasOneOf(key: string, values: string[]): PointTest {
  const wanted = new Set<unknown>(values);
  return (point) => wanted.has(point.payload[key]);
}
