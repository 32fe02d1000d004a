import { z } from 'zod';
import { filter, type StoredPoint } from './qdrant-filter.ts';

const COMPLETED = { operation_id: 0, status: 'completed' };

// The schemas are strict: a request for more than is implemented here is refused, not half served.
const noQuery = z.strictObject({});
const waitQuery = z.strictObject({ wait: z.literal('true') });
const limit = z.int().positive().default(10);
const vector = z.array(z.number());

const createBody = z.strictObject({
  vectors: z.strictObject({ size: z.int().positive(), distance: z.literal('Cosine') }),
  hnsw_config: z.strictObject({ m: z.int(), payload_m: z.int() }).optional(),
});
const indexBody = z.strictObject({
  field_name: z.string(),
  field_schema: z.strictObject({
    type: z.literal('keyword'),
    is_tenant: z.boolean().optional(),
    enable_hnsw: z.boolean().optional(),
  }),
});
const upsertBody = z.strictObject({
  points: z
    .array(z.strictObject({ id: z.guid(), vector, payload: z.record(z.string(), z.unknown()) }))
    .min(1),
});
const deleteBody = z.strictObject({ filter });
const countBody = z.strictObject({ filter, exact: z.literal(true) });
const queryBody = z.strictObject({ query: vector, filter, limit, with_payload: z.literal(true) });
const scrollBody = z.strictObject({
  filter,
  limit,
  offset: z.guid().optional(),
  with_payload: z.literal(true),
  with_vector: z.literal(false),
});

export interface QdrantRequest {
  method: string;
  collection: string;
  /** What follows the collection's name in the path. */
  resource: string;
  query: Record<string, string>;
  body: unknown;
}

export class QdrantRefusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The part of Qdrant that Reunion uses, in memory and by brute force. */
export class QdrantStore {
  private readonly collections = new Map<string, Collection>();

  /** Returns the `result` of the response. */
  handle({ method, collection: name, resource, query, body }: QdrantRequest): unknown {
    const operation = `${method} ${resource}`.trim();
    const writesPoints = ['PUT /index', 'PUT /points', 'POST /points/delete'].includes(operation);
    (writesPoints ? waitQuery : noQuery).parse(query);

    switch (operation) {
      case 'PUT':
        return this.create(name, createBody.parse(body));
      case 'DELETE':
        return this.collections.delete(name);
      case 'PUT /index':
        // Brute force needs no index.
        indexBody.parse(body);
        this.find(name);
        return COMPLETED;
      case 'PUT /points':
        this.find(name).upsert(upsertBody.parse(body));
        return COMPLETED;
      case 'POST /points/delete':
        this.find(name).delete(deleteBody.parse(body));
        return COMPLETED;
      case 'POST /points/count':
        return this.find(name).count(countBody.parse(body));
      case 'POST /points/query':
        return this.find(name).query(queryBody.parse(body));
      case 'POST /points/scroll':
        return this.find(name).scroll(scrollBody.parse(body));
      default:
        throw new QdrantRefusal(501, `The test server does not implement ${operation}.`);
    }
  }

  private create(name: string, { vectors }: z.infer<typeof createBody>): boolean {
    if (this.collections.has(name)) {
      throw new QdrantRefusal(409, `Wrong input: Collection \`${name}\` already exists!`);
    }
    this.collections.set(name, new Collection(vectors.size));
    return true;
  }

  private find(name: string): Collection {
    const found = this.collections.get(name);
    if (!found) throw new QdrantRefusal(404, `Not found: Collection \`${name}\` doesn't exist!`);
    return found;
  }
}

class Collection {
  private readonly points = new Map<string, StoredPoint>();

  constructor(private readonly dimensions: number) {}

  upsert(request: z.infer<typeof upsertBody>): void {
    const points = request.points.map((point) => ({ ...point, vector: this.unit(point.vector) }));
    for (const point of points) this.points.set(point.id, point);
  }

  delete(request: z.infer<typeof deleteBody>): void {
    for (const { id } of this.select(request)) this.points.delete(id);
  }

  count(request: z.infer<typeof countBody>): object {
    return { count: this.select(request).length };
  }

  query(request: z.infer<typeof queryBody>): object {
    const target = this.unit(request.query);
    const scored = this.select(request).map((point) => ({
      id: point.id,
      version: 0,
      score: point.vector.reduce((sum, value, axis) => sum + value * (target[axis] ?? 0), 0),
      payload: point.payload,
    }));
    return { points: scored.sort((a, b) => b.score - a.score).slice(0, request.limit) };
  }

  scroll(request: z.infer<typeof scrollBody>): object {
    const rest = this.select(request)
      .filter(({ id }) => id >= (request.offset ?? ''))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
    return {
      points: rest.slice(0, request.limit).map(({ id, payload }) => ({ id, payload })),
      next_page_offset: rest[request.limit]?.id ?? null,
    };
  }

  private select(request: { filter: z.infer<typeof filter> }): StoredPoint[] {
    return [...this.points.values()].filter(request.filter);
  }

  private unit(values: number[]): number[] {
    if (values.length !== this.dimensions) {
      const sizes = `expected dim: ${this.dimensions}, got ${values.length}`;
      throw new QdrantRefusal(400, `Wrong input: Vector dimension error: ${sizes}`);
    }
    const length = Math.hypot(...values) || 1;
    return values.map((value) => value / length);
  }
}
