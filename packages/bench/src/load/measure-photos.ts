import { link, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadConfig } from '@reunion/core';
import { createModelCache } from '@reunion/core/models';
import type { SearchView } from '@reunion/face-search/endpoints';
import { FACE_MODEL_IDS, loadFaceEngine } from '@reunion/face-search/models';
import { searchByPhoto, type TestTenant } from '@reunion/testing';
import { labelledFace } from '../faces/accuracy.ts';
import type { LabelledPhoto } from '../faces/face-set.ts';
import { type Figure, quantile, timesOf } from '../figures.ts';
import type { Gallery } from './seed-faces.ts';
import type { Site } from './site.ts';

const INDEX_JOB = 'face-search/index-report';
const BACKLOG = 10_000;

async function searchWith({ admin }: TestTenant, photo: Buffer): Promise<SearchView> {
  const search = await searchByPhoto(admin, photo);
  if (search.status === 'failed') throw new Error('A photo search failed');
  return search;
}

/** In this process, with the model that the worker uses. The first pass only warms up. */
async function timeInference(
  { env }: Site,
  { space }: Gallery,
  probes: LabelledPhoto[],
): Promise<number> {
  const { MODELS_DIR: directory, HF_ENDPOINT: hubUrl } = loadConfig(env, []);
  const model = FACE_MODEL_IDS.find((id) => space.id.endsWith(`.${id}`));
  if (!model) throw new Error(`No model makes ${space.id}`);
  const engine = await loadFaceEngine(model, createModelCache({ directory, hubUrl, log: console }));
  const pass = (): Promise<number[]> => timesOf(probes, ({ bytes }) => engine.findFaces(bytes));
  await pass();
  return quantile(await pass(), 0.5);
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

/** The other tenant's indexing goes on afterwards. */
export async function measurePhotoSearch(
  site: Site,
  gallery: Gallery,
  probes: LabelledPhoto[],
): Promise<Figure[]> {
  const found = new Set<LabelledPhoto>();
  async function timeSearches(): Promise<number> {
    const times = await timesOf(probes, async (probe) => {
      const [first] =
        labelledFace((await searchWith(site.largest, probe.bytes)).faces)?.candidates ?? [];
      if (first && first.reportId === gallery.reportOf.get(probe.identity)) found.add(probe);
    });
    return quantile(times, 0.5);
  }

  async function photosWaiting({ id }: TestTenant): Promise<number> {
    const sql = 'select from outbox where tenant_id = $1 and name = $2';
    return (await site.sql.query(sql, [id, INDEX_JOB])).rowCount ?? 0;
  }

  const inference = await timeInference(site, gallery, probes);
  // To warm up.
  await timeSearches();
  const idle = await timeSearches();
  const busy = await startBacklog(site, gallery);
  const before = await photosWaiting(busy);
  const whileIndexing = await timeSearches();
  const after = await photosWaiting(busy);
  if (after === 0 || after === before || (await busy.jobs()).failed > 0)
    throw new Error('The other tenant was not indexing all the while');

  return [
    { name: 'Inference alone, median', value: inference, unit: 'ms' },
    { name: 'Upload to result, median', value: idle, unit: 'ms' },
    { name: 'Against inference alone', value: idle / inference, unit: 'x', atMost: 4 },
    { name: 'Photos that the other tenant has waiting', value: before, unit: '' },
    { name: 'Of those, indexed meanwhile', value: before - after, unit: '' },
    { name: 'Upload to result meanwhile, median', value: whileIndexing, unit: 'ms' },
    { name: 'Against idle', value: whileIndexing / idle, unit: 'x', atMost: 3 },
    { name: 'The right report comes first', value: (100 * found.size) / probes.length, unit: '%' },
  ];
}
