import { link, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import type { SearchView } from '@reunion/face-search/endpoints';
import { type FaceEngine, loadFaceEngine } from '@reunion/face-search/engine';
import { describeModel, modelIdSchema } from '@reunion/face-search/models';
import { searchByPhoto, type TestTenant } from '@reunion/testing';
import { labelledFace } from '../faces/accuracy.ts';
import type { LabelledPhoto } from '../faces/face-set.ts';
import { type Figure, quantile, timed, timesOf } from '../figures.ts';
import type { Gallery } from './seed-faces.ts';
import type { Site } from './site.ts';

const INDEX_JOB = 'face-search/index-report';
const BACKLOG = 10_000;

async function searchWith({ admin }: TestTenant, photo: Buffer): Promise<SearchView> {
  const search = await searchByPhoto(admin, photo);
  if (search.status === 'failed') throw new Error('A photo search failed');
  return search;
}

/** In this process, with the model that the worker uses. */
function loadEngine({ env }: Site, { space }: Gallery): Promise<FaceEngine> {
  const { MODELS_DIR: directory, HF_ENDPOINT: hubUrl } = loadConfig(env, []);
  const model = describeModel(modelIdSchema.parse(space.id.replace('face-search.', '')));
  return loadFaceEngine(model, createModelCache({ directory, hubUrl, log: console }));
}

/** Gives the second largest tenant photos that are yet to be indexed, and the jobs that an import would. */
async function startBacklog(
  { sql, dataDir, largest, tenants }: Site,
  { space }: Gallery,
): Promise<TestTenant> {
  const [, busy = largest] = tenants;
  const { rows: real } = await sql.query<{ id: string }>('select id from photos where bytes > 0');
  const { rows: waiting } = await sql.query<{ id: string; report_id: string }>(
    `insert into photos (tenant_id, id, report_id, width, height)
    select tenant_id, gen_random_uuid(), report_id, 250, 250 from embeddings
    where tenant_id = $1 and space_id = $2 limit $3 returning id, report_id`,
    [busy.id, space.id, BACKLOG],
  );
  const fileOf = (tenant: TestTenant, id = ''): string =>
    join(dataDir, 'photos', tenant.id, `${id}-large.jpeg`);
  await mkdir(join(dataDir, 'photos', busy.id), { recursive: true });
  for (const [at, { id }] of waiting.entries())
    await link(fileOf(largest, real[at % real.length]?.id), fileOf(busy, id));
  await sql.query(
    `insert into outbox (tenant_id, id, name, lane, payload)
    select $1, uuidv7(), $3, 'bulk', json_build_object('reportId', id) from unnest($2::uuid[]) id`,
    [busy.id, waiting.map(({ report_id }) => report_id), INDEX_JOB],
  );
  return busy;
}

/** Inference and the search take turns on each photo, so that a busy moment slows both alike. */
export async function measurePhotoSearch(
  site: Site,
  gallery: Gallery,
  probes: LabelledPhoto[],
  atMost: number,
): Promise<Figure[]> {
  const engine = await loadEngine(site, gallery);
  const [inferences, searches]: [number[], number[]] = [[], []];
  const found = new Set<LabelledPhoto>();
  for (const probe of [...probes, ...probes]) {
    inferences.push(await timed(() => engine.findFaces(probe.bytes)));
    const search = async (): Promise<void> => {
      const { faces } = await searchWith(site.largest, probe.bytes);
      const [first] = labelledFace(faces)?.candidates ?? [];
      if (first && first.reportId === gallery.reportOf.get(probe.identity)) found.add(probe);
    };
    searches.push(await timed(search));
  }
  // The first pass only warms up.
  const after = (times: number[], share: number): number =>
    quantile(times.slice(probes.length), share);
  const [inference, search] = [after(inferences, 0.5), after(searches, 0.5)];

  return [
    { name: 'Inference alone, median', value: inference, unit: 'ms' },
    { name: 'Upload to result, median', value: search, unit: 'ms' },
    { name: 'Against inference alone', value: search / inference, unit: 'x', atMost },
    { name: 'Upload to result, 95th percentile', value: after(searches, 0.95), unit: 'ms' },
    { name: 'The right report comes first', value: (100 * found.size) / probes.length, unit: '%' },
  ];
}

/** The other tenant's indexing goes on afterwards, until `endBacklog`. */
export async function measureWhileIndexing(
  site: Site,
  gallery: Gallery,
  probes: LabelledPhoto[],
): Promise<Figure[]> {
  const timeSearches = async (): Promise<number> =>
    quantile(await timesOf(probes, ({ bytes }) => searchWith(site.largest, bytes)), 0.5);

  async function photosWaiting({ id }: TestTenant): Promise<number> {
    const sql = 'select from outbox where tenant_id = $1 and name = $2';
    return (await site.sql.query(sql, [id, INDEX_JOB])).rowCount ?? 0;
  }

  const idle = await timeSearches();
  const busy = await startBacklog(site, gallery);
  const before = await photosWaiting(busy);
  const whileIndexing = await timeSearches();
  const after = await photosWaiting(busy);
  if (after === 0 || after === before || (await busy.jobs()).failed > 0)
    throw new Error('The other tenant was not indexing all the while');

  return [
    { name: 'Photos that the other tenant has waiting', value: before, unit: '' },
    { name: 'Of those, indexed meanwhile', value: before - after, unit: '' },
    { name: 'Upload to result when idle, median', value: idle, unit: 'ms' },
    { name: 'Upload to result meanwhile, median', value: whileIndexing, unit: 'ms' },
    { name: 'Against idle', value: whileIndexing / idle, unit: 'x', atMost: 3 },
  ];
}

/** Drops the work that is still waiting, so that the machine is idle again. */
export async function endBacklog({ sql, tenants }: Site): Promise<void> {
  await sql.query(`delete from outbox where lane = 'bulk'`);
  for (const tenant of tenants) await tenant.settle(600_000);
}
