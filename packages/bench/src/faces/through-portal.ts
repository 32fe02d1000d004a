import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ApiClient,
  lostPerson,
  searchByPhoto,
  startPortalProcess,
  TestTenant,
} from '@reunion/testing';
import pLimit from 'p-limit';
import { timed } from '../figures.ts';
import { labelledFace, type ProbeResult } from './accuracy.ts';
import type { FaceSet } from './face-set.ts';

const INDEXING_DEADLINE_MS = 30 * 60 * 1000;
const IDLE_SAMPLE_MS = 5000;

export interface ApiSample {
  latencies: number[];
  failures: number;
}

export interface PortalRun {
  /** The models that the searches named. */
  models: string[];
  results: ProbeResult[];
  indexingMs: number;
  idle: ApiSample;
  whileIndexing: ApiSample;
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

/** Posts the gallery as reports to a real portal, then searches with every probe as staff. */
export async function runThroughPortal(
  set: FaceSet,
  env: Record<string, string>,
): Promise<PortalRun> {
  const portal = await startPortalProcess({ ...env, LOG_LEVEL: 'warn' });
  try {
    const tenant = await TestTenant.create(portal, 'bench');
    await tenant.settle();

    const identityOf = new Map<string, string>();
    const indexing = timed(async () => {
      await pLimit(2).map(set.gallery, async ({ identity, bytes }) => {
        identityOf.set((await tenant.admin.postReport(lostPerson(), [bytes])).id, identity);
      });
      await tenant.settle(INDEXING_DEADLINE_MS);
    });
    const whileIndexing = await sampleApi(tenant.visitor, indexing);
    const idle = await sampleApi(tenant.visitor, sleep(IDLE_SAMPLE_MS));

    const known = new Set(identityOf.values());
    const models = new Set<string>();
    const results = await pLimit(3).map(set.probes, async ({ identity, bytes }) => {
      const { status, model, faces } = await searchByPhoto(tenant.admin, bytes);
      if (status !== 'done' || !model)
        throw new Error(`A search failed:\n${portal.process.output}`);
      models.add(model);
      const candidates = (labelledFace(faces)?.candidates ?? []).map(
        ({ reportId, score, band }) => ({
          isMate: identityOf.get(reportId) === identity,
          score,
          band,
        }),
      );
      return { mated: known.has(identity), candidates };
    });

    return { models: [...models], results, indexingMs: await indexing, idle, whileIndexing };
  } finally {
    await portal.stop();
  }
}
