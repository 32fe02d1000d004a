import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiClient, lostPerson, searchByPhoto, type TestTenant } from '@reunion/testing';
import pLimit from 'p-limit';
import { timed } from '../figures.ts';
import { labelledFace, type ProbeResult } from './accuracy.ts';
import type { LabelledPhoto } from './face-set.ts';

const INDEXING_DEADLINE_MS = 30 * 60 * 1000;
const IDLE_SAMPLE_MS = 5000;

export interface ApiSample {
  latencies: number[];
  failures: number;
}

/** The identity of each report's person. */
export type Identities = Map<string, string>;

/** One search, with photos of one person. */
export interface Probe {
  identity: string;
  photos: Buffer[];
}

export function probeOf({ identity, bytes }: LabelledPhoto): Probe {
  return { identity, photos: [bytes] };
}

/** Asks for a page of the public list, five times a second, until `work` has ended. */
async function sampleApi(visitor: ApiClient, work: Promise<unknown>): Promise<ApiSample> {
  const sample: ApiSample = { latencies: [], failures: 0 };
  const ended = work.then(() => true);
  do {
    const ask = async (): Promise<void> => {
      const answer = await visitor.get('/reports?limit=10').catch(() => undefined);
      if (answer?.status !== 200) sample.failures++;
    };
    sample.latencies.push(await timed(ask));
  } while (!(await Promise.race([ended, sleep(200, false)])));
  return sample;
}

/** Posts a report for each photo and waits until they are indexed. Gives their ids in order. */
export async function postPhotos(tenant: TestTenant, photos: LabelledPhoto[]): Promise<string[]> {
  const ids = await pLimit(2).map(
    photos,
    async ({ bytes }) => (await tenant.admin.postReport(lostPerson(), [bytes])).id,
  );
  await tenant.settle(INDEXING_DEADLINE_MS);
  return ids;
}

export interface PostedGallery {
  identities: Identities;
  indexingMs: number;
  idle: ApiSample;
  whileIndexing: ApiSample;
}

export async function postGallery(
  tenant: TestTenant,
  photos: LabelledPhoto[],
): Promise<PostedGallery> {
  const identities: Identities = new Map();
  const indexing = timed(async () => {
    for (const [at, id] of (await postPhotos(tenant, photos)).entries())
      identities.set(id, photos[at]?.identity ?? '');
  });
  const whileIndexing = await sampleApi(tenant.visitor, indexing);
  const idle = await sampleApi(tenant.visitor, sleep(IDLE_SAMPLE_MS));
  return { identities, indexingMs: await indexing, idle, whileIndexing };
}

export function searchWithEach(
  searcher: ApiClient,
  identities: Identities,
  probes: Probe[],
): Promise<ProbeResult[]> {
  const known = new Set(identities.values());
  return pLimit(3).map(probes, async ({ identity, photos }) => {
    const { status, faces } = await searchByPhoto(searcher, ...photos);
    if (status !== 'done') throw new Error('A search failed');
    const face = labelledFace(faces);
    const candidates = (face?.candidates ?? []).map(({ reportId, score, band }) => ({
      isMate: identities.get(reportId) === identity,
      score,
      band,
    }));
    return { mated: known.has(identity), isPoor: Boolean(face?.flaw), candidates };
  });
}
