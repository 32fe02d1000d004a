import { randomUUID } from 'node:crypto';
import { createTestServices } from '@reunion/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { openPlatform } from '../../open-platform.ts';
import { loadConfig } from '../config/config.ts';
import { createLogger } from '../log/logger.ts';
import { createPgvectorIndex } from './pgvector-index.ts';
import { createQdrantIndex } from './qdrant-index.ts';
import { startQdrantTestServer } from './testing/qdrant-test-server.ts';
import type { IndexedReport, VectorIndex, VectorSpace, Visibility } from './vector-index.ts';

interface Implementation {
  name: string;
  start(): Promise<{ index: VectorIndex; newTenant(): Promise<string>; stop(): Promise<void> }>;
}

const { QDRANT_URL, QDRANT_API_KEY } = process.env;

function pgvector(name: string, exactUpTo?: number): Implementation {
  return {
    name,
    async start() {
      const services = await createTestServices();
      const config = loadConfig({ ...services.env, LOG_LEVEL: 'warn' }, []);
      const platform = await openPlatform(config, [], createLogger(config));
      return {
        index: createPgvectorIndex(platform.db, exactUpTo),
        async newTenant() {
          const id = randomUUID();
          await platform.db.query(`insert into tenants values ($1, $2, '', '{}', false, now())`, [
            id,
            id,
          ]);
          return id;
        },
        stop: () => platform.close().then(() => services.remove()),
      };
    },
  };
}

const implementations: Implementation[] = [
  pgvector('pgvector'),
  pgvector('pgvector with a first pass', 0),
  {
    name: QDRANT_URL ? 'Qdrant' : 'Qdrant (test server)',
    async start() {
      const server = QDRANT_URL ? undefined : await startQdrantTestServer();
      return {
        index: createQdrantIndex({ url: server?.url ?? QDRANT_URL!, apiKey: QDRANT_API_KEY }),
        newTenant: async () => randomUUID(),
        stop: async () => server?.stop(),
      };
    },
  },
];

const SPACE: VectorSpace = { id: 'contract-1.a', dimensions: 16 };
const TWIN_SPACE: VectorSpace = { id: 'contract-1-a', dimensions: 16 };
const WIDE_SPACE: VectorSpace = { id: 'contract-wide', dimensions: 512 };
const EVERYTHING: Visibility = { audiences: ['public', 'members', 'staff'], reporterId: null };
const VISITOR: Visibility = { audiences: ['public'], reporterId: null };

/** The same vectors on every run, of varying length so that only cosine ranks them rightly. */
function seededVectors(seed: number, { dimensions } = SPACE) {
  let state = seed;
  const next = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return () => {
    const scale = 0.5 + next() * 4;
    return Array.from({ length: dimensions }, () => (next() - 0.5) * scale);
  };
}

/** A vector this many degrees away from the one that `search` looks for by default. */
function at(degrees: number) {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle), Math.sin(angle), ...Array<number>(SPACE.dimensions - 2).fill(0)];
}

function cosine(a: number[], b: number[]) {
  const dot = a.reduce((sum, value, axis) => sum + value * b[axis]!, 0);
  return dot / Math.hypot(...a) / Math.hypot(...b);
}

function report(vectors: number[][], fields: Partial<IndexedReport> = {}): IndexedReport {
  const points = vectors.map((vector) => ({ id: randomUUID(), vector }));
  return { reportId: randomUUID(), audience: 'public', reporterId: null, points, ...fields };
}

function times<Item>(length: number, create: (index: number) => Item) {
  return Array.from({ length }, (_, index) => create(index));
}

function idsOf(items: { reportId: string }[]) {
  return items.map(({ reportId }) => reportId);
}

describe.each(implementations)('$name as a vector index', (implementation) => {
  let running: Awaited<ReturnType<Implementation['start']>>;
  let index: VectorIndex;
  let tenant: string;

  async function newTenant() {
    const id = await running.newTenant();
    onTestFinished(async () => {
      for (const space of [SPACE, TWIN_SPACE, WIDE_SPACE]) await index.clear(id, space);
    });
    return id;
  }

  function search({
    tenantId = tenant,
    space = SPACE,
    vector = at(0),
    visibility = EVERYTHING,
    limit = 10,
  } = {}) {
    return index.search(tenantId, space, { vector, visibility, limit });
  }

  async function listedIds(space = SPACE) {
    const ids = new Set<string>();
    for await (const batch of index.reportIds(tenant, space)) batch.forEach((id) => ids.add(id));
    return ids;
  }

  beforeAll(async () => {
    running = await implementation.start();
    index = running.index;
  });

  beforeEach(async () => {
    tenant = await newTenant();
  });

  afterAll(() => running.stop());

  it('reads a space that nothing was written to as empty', async () => {
    const space = { ...SPACE, id: 'contract-unused' };

    await index.clear(tenant, space);
    await index.replace(tenant, space, []);
    await index.replace(tenant, space, [report([])]);

    expect(await search({ space })).toEqual([]);
    expect(await index.count(tenant, space, EVERYTHING)).toBe(0);
    expect(await listedIds(space)).toEqual(new Set());
  });

  it('ranks exactly as brute force does', async () => {
    const nextVector = seededVectors(1);
    const reports = times(150, (position) => report(times(1 + (position % 3), nextVector)));
    await index.replace(tenant, SPACE, reports);

    for (const vector of times(5, nextVector)) {
      const expected = reports
        .flatMap(({ reportId, points }) =>
          points.map((point) => ({
            reportId,
            pointId: point.id,
            score: cosine(vector, point.vector),
          })),
        )
        .sort((a, b) => b.score - a.score)
        .filter((hit, position, all) => idsOf(all).indexOf(hit.reportId) === position)
        .slice(0, 25)
        .map((hit) => ({ ...hit, score: expect.closeTo(hit.score, 4) }));

      expect(await search({ vector, limit: 25 })).toEqual(expected);
    }
  });

  it('finds the ten nearest among thousands that have much in common, as faces do', async () => {
    const space = WIDE_SPACE;
    const nextVector = seededVectors(2, space);
    const common = nextVector();
    const [commonLength, parts] = [Math.hypot(...common), times(40, nextVector)];
    const nextWeights = seededVectors(3, { ...space, dimensions: parts.length });
    const nextFace = () => {
      const weights = nextWeights();
      const own = common.map((_, axis) =>
        parts.reduce((sum, part, at) => sum + part[axis]! * weights[at]!, 0),
      );
      const length = Math.hypot(...own);
      return own.map((value, axis) =>
        Number((value / length + common[axis]! / commonLength).toFixed(4)),
      );
    };
    const reports = times(2500, () => report([nextFace()]));
    await index.replace(tenant, space, reports);

    let recalled = 0;
    for (const vector of times(10, nextFace)) {
      const nearest = reports
        .map(({ reportId, points }) => ({ reportId, score: cosine(vector, points[0]!.vector) }))
        .sort((a, b) => b.score - a.score);
      const found = idsOf(await search({ space, vector }));
      recalled += idsOf(nearest.slice(0, 10)).filter((id) => found.includes(id)).length;
    }
    expect(recalled).toBeGreaterThanOrEqual(99);
  });

  it('gives a report with many points one slot', async () => {
    const crowds = times(3, (crowd) => report(times(40, (step) => at(crowd * 20 + step / 4))));
    const single = report([at(80)]);
    await index.replace(tenant, SPACE, [single, report([at(85)]), ...crowds]);

    expect(idsOf(await search({ limit: 4 }))).toEqual(idsOf([...crowds, single]));
  });

  it('keeps tenants apart, even when their ids are the same', async () => {
    const other = await newTenant();
    const shared = report([at(60)]);
    const theirs = report([at(0)]);
    await index.replace(tenant, SPACE, [shared]);
    await index.replace(other, SPACE, [shared, theirs]);

    expect(idsOf(await search())).toEqual([shared.reportId]);
    expect(await index.count(tenant, SPACE, EVERYTHING)).toBe(1);
    expect(await listedIds()).toEqual(new Set([shared.reportId]));

    await index.replace(tenant, SPACE, [{ ...shared, points: [] }]);
    await index.clear(tenant, SPACE);

    expect(idsOf(await search({ tenantId: other }))).toEqual(idsOf([theirs, shared]));
  });

  it('keeps spaces apart', async () => {
    const near = report([at(0)]);
    const far = { ...near, points: [{ id: near.points[0]!.id, vector: at(60) }] };
    await index.replace(tenant, SPACE, [near]);
    await index.replace(tenant, TWIN_SPACE, [far]);

    expect(await search()).toMatchObject([{ score: expect.closeTo(1, 4) }]);

    await index.clear(tenant, SPACE);

    expect(await search()).toEqual([]);
    expect(await search({ space: TWIN_SPACE })).toMatchObject([{ score: expect.closeTo(0.5, 4) }]);
  });

  it('finds all of a tiny tenant beside a big one', async () => {
    const big = times(2000, (step) => report([at(step / 100)]));
    const tiny = times(3, (step) => report([at(100 + step * 10)]));
    await index.replace(await newTenant(), SPACE, big);
    await index.replace(tenant, SPACE, tiny);

    expect(idsOf(await search())).toEqual(idsOf(tiny));
  });

  it('does not let hidden points crowd out visible ones', async () => {
    const hidden = times(300, (step) => report([at(step / 10)], { audience: 'staff' }));
    const visible = times(3, (step) => report([at(60 + step * 10)]));
    await index.replace(tenant, SPACE, [...hidden, ...visible]);

    expect(idsOf(await search({ visibility: VISITOR, limit: 3 }))).toEqual(idsOf(visible));
  });

  it('searches and counts the listed audiences and the reports of the reporter', async () => {
    const reporterId = randomUUID();
    const open = report([at(10), at(11)]);
    const members = report([at(20)], { audience: 'members' });
    const own = report([at(30)], { audience: 'staff', reporterId });
    const foreign = report([at(40)], { audience: 'staff', reporterId: randomUUID() });
    const anonymous = report([at(50)], { audience: 'staff' });
    await index.replace(tenant, SPACE, [open, members, own, foreign, anonymous]);

    const cases: [Visibility, IndexedReport[]][] = [
      [VISITOR, [open]],
      [{ audiences: ['public', 'members'], reporterId }, [open, members, own]],
      [{ audiences: [], reporterId }, [own]],
      [{ audiences: [], reporterId: null }, []],
    ];
    for (const [visibility, expected] of cases) {
      const points = expected.flatMap((visible) => visible.points);
      expect(idsOf(await search({ visibility }))).toEqual(idsOf(expected));
      expect(await index.count(tenant, SPACE, visibility)).toBe(points.length);
    }
  });

  it('replaces the points of a report and leaves other reports alone', async () => {
    const [edited, bystander] = [report([at(0), at(40)]), report([at(50)])];
    await index.replace(tenant, SPACE, [edited, bystander]);
    const kept = edited.points[1]!;
    const added = { id: randomUUID(), vector: at(90) };

    await index.replace(tenant, SPACE, [{ ...edited, points: [kept, added] }]);

    expect(await search()).toMatchObject([{ pointId: kept.id }, { reportId: bystander.reportId }]);
    expect(await search({ vector: at(90), limit: 1 })).toMatchObject([{ pointId: added.id }]);
    expect(await index.count(tenant, SPACE, EVERYTHING)).toBe(3);
  });

  it('changes who finds a report whose points stay the same', async () => {
    const reporterId = randomUUID();
    const original = report([at(0)], { reporterId });
    await index.replace(tenant, SPACE, [original]);

    await index.replace(tenant, SPACE, [{ ...original, audience: 'staff', reporterId: null }]);

    expect(await search({ visibility: { ...VISITOR, reporterId } })).toEqual([]);
    expect(idsOf(await search())).toEqual([original.reportId]);
  });

  it('never misses an unchanged point while its report is replaced', async () => {
    const steady = report([at(0)]);
    await index.replace(tenant, SPACE, [steady]);

    for (let round = 0; round < 10; round++) {
      const points = [...steady.points, { id: randomUUID(), vector: at(45) }];
      let replacing = true;
      const replaced = index.replace(tenant, SPACE, [{ ...steady, points }]);
      const watched = async () => {
        while (replacing) expect(await search()).toMatchObject([{ pointId: points[0]!.id }]);
      };
      await Promise.all([replaced.finally(() => (replacing = false)), watched()]);
    }
  });

  it('removes a report that is given no points', async () => {
    const [removed, kept] = [report([at(0), at(5)]), report([at(10)])];
    await index.replace(tenant, SPACE, [removed, kept]);

    await index.replace(tenant, SPACE, [{ ...removed, points: [] }]);

    expect(idsOf(await search())).toEqual([kept.reportId]);
    expect(await listedIds()).toEqual(new Set([kept.reportId]));
  });

  it('stores, lists and clears more reports than fit one batch', async () => {
    const nextVector = seededVectors(2, WIDE_SPACE);
    const reports = times(1100, () => report([nextVector()], { audience: 'staff' }));

    await index.replace(tenant, WIDE_SPACE, reports);

    expect(await index.count(tenant, WIDE_SPACE, EVERYTHING)).toBe(1100);
    expect(await listedIds(WIDE_SPACE)).toEqual(new Set(idsOf(reports)));

    await index.clear(tenant, WIDE_SPACE);

    expect(await listedIds(WIDE_SPACE)).toEqual(new Set());
  });
});
