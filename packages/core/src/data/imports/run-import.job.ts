import { Problem } from '@reunion/contracts/server';
import * as z from 'zod';
import { auditDetails } from '../../model/audit.ts';
import { lockCases } from '../../model/locks.ts';
import { requireRoomForReports } from '../../model/quotas.ts';
import { clock, DAY } from '../../platform/clock.ts';
import {
  sliceTransaction,
  type TenantContext,
  type TenantScope,
  transaction,
  UNNAMED,
} from '../../platform/context.ts';
import { takeLock } from '../../platform/db/locks.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { deleteLoosePhotos } from '../../reports/photos/loose-photos.ts';
import { receivePhoto } from '../../reports/photos/receive-photos.ts';
import { lockImport, tryLockImport } from '../import-files/find-import.ts';
import { type Import, NO_COUNTS } from '../import-files/import.entity.ts';
import { STAFF_ONLY_MARK } from '../import-files/photo-zip.ts';
import { keyImportJob } from './announce-import.job.ts';
import { openSources, planOf, type Sources } from './import-plan.ts';
import { judgeRows, recordVerdicts } from './judge-rows.ts';
import { takeTurn } from './known/take-turn.ts';
import { forgetUnknownPlaces } from './reading/notices.ts';
import { dropAcceptedRows, fullBatchOf, readStagedRows } from './staged-rows.ts';
import { type Received, storeRows } from './store-rows.ts';

const TURN_PAUSE_MS = 1000;
const REJECTED_KEPT_MS = 7 * DAY;
/** Decoding is slow, and so is a record that takes statements of its own. Batches must stay short. */
const SMALL_BATCH = { withPhotos: 20, ofRecords: 100 };

function batchSizeOf(scope: TenantScope, { photoCount, format }: Import): number {
  if (photoCount !== null) return SMALL_BATCH.withPhotos;
  return format ? SMALL_BATCH.ofRecords : fullBatchOf(scope);
}

async function receivePhotosOfBatch(
  scope: TenantScope,
  job: Import,
  sources: Sources,
  into: Received,
): Promise<void> {
  const verdicts = await transaction(scope, async (ctx) => {
    const rows = await readStagedRows(ctx, job.id, {
      after: job.position,
      limit: batchSizeOf(scope, job),
    });
    return judgeRows(ctx, await planOf(ctx, job, sources), rows);
  });
  for (const { row, draft } of verdicts.filter((verdict) => verdict.outcome === 'added')) {
    for (const file of draft.photos.flatMap((name) => sources.photos?.find(name) ?? [])) {
      try {
        into.photos.set(row.position, [
          ...(into.photos.get(row.position) ?? []),
          { ...(await receivePhoto(scope, file)), staffOnly: file.name.includes(STAFF_ONLY_MARK) },
        ]);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        into.unusable.set(row.position, file.name);
      }
    }
  }
}

/** A restore that took its rows away has given it a failure already. */
function finish(ctx: TenantContext, job: Import, failure?: Problem): void {
  if (failure) job.failure = { code: failure.code, params: failure.params };
  job.state = job.failure ? 'failed' : 'done';
  job.rowsKeptUntil &&= clock.in(REJECTED_KEPT_MS);
  job.matched = 0;
  enqueue(ctx, keyImportJob, { id: job.id });
}

async function importBatch(
  ctx: TenantContext,
  before: Import,
  sources: Sources,
  received: Received,
  limit: number,
): Promise<void> {
  if (before.format) await lockCases(ctx);
  // Two imports of one file take turns, so the second finds what the first has stored.
  await takeLock(ctx.em, `imports ${ctx.tenant.id}`);
  const job = await lockImport(ctx, before.id);
  if (job.state !== 'running' || job.position !== before.position) return;

  const rows = await readStagedRows(ctx, job.id, { after: job.position, limit });
  if (rows.length === 0) return finish(ctx, job);

  const plan = await planOf(ctx, job, sources);
  const verdicts = await storeRows(ctx, plan, rows, received);
  await recordVerdicts(ctx, plan, rows, verdicts);
  await dropAcceptedRows(ctx, job.id, rows);
  job.position = rows.at(-1)?.position ?? job.position;
  enqueue(ctx, runImportJob, { id: job.id });
}

function stop(scope: TenantScope, id: string, failure: Problem): Promise<void> {
  return transaction(scope, async (ctx) => {
    const job = await tryLockImport(ctx, id);
    if (job?.state === 'running') finish(ctx, job, failure);
  });
}

/** One batch, which queues the next. Each commits with its place in the file, so none is stored twice. */
export const runImportJob: Job<{ id: string }> = defineJob({
  name: 'run-import',
  lane: 'normal',
  payload: z.object({ id: z.uuid() }),
  async run(scope, { id }) {
    const job = await transaction(scope, (ctx) => tryLockImport(ctx, id));
    if (job?.state !== 'running') return;
    if (!(await takeTurn(scope, job))) {
      const runAt = new Date(Date.now() + TURN_PAUSE_MS);
      return transaction(scope, async (ctx) => enqueue(ctx, runImportJob, { id }, { runAt }));
    }

    // The timeline and the audit log name who started it.
    const importer: TenantScope = {
      ...scope,
      viewer: job.importerId ? { role: 'staff', userId: job.importerId } : UNNAMED,
    };
    const sources = await openSources(scope, id);
    const received: Received = { photos: new Map(), unusable: new Map() };
    try {
      if (sources.photos) await receivePhotosOfBatch(importer, job, sources, received);
      const fullSize = batchSizeOf(scope, job);
      await sliceTransaction(importer, fullSize, (ctx, size) =>
        // Photos have been received for all the rows of a full batch.
        importBatch(ctx, job, sources, received, sources.photos ? fullSize : size),
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await stop(scope, id, error);
    } finally {
      const ids = [...received.photos.values()].flat().map((photo) => photo.id);
      if (ids.length > 0) await deleteLoosePhotos(scope, { id: ids });
    }
  },
  onFailed: (scope, { id }) => stop(scope, id, new Problem('internal_error')),
});

/** A second call finds it started, and changes nothing. */
export async function commitImport(ctx: TenantContext, id: string): Promise<Import> {
  const job = await lockImport(ctx, id);
  if (job.state === 'running' || job.state === 'done') return job;
  if (job.state !== 'draft') throw new Problem('import_not_a_draft');

  await requireRoomForReports(
    ctx,
    Array.from({ length: job.counts.added }, () => job.category),
  );
  Object.assign(job, {
    state: 'running',
    position: 0,
    importerId: ctx.viewer.userId,
    counts: { ...NO_COUNTS, total: job.counts.total },
  });
  forgetUnknownPlaces(job);
  auditDetails(ctx, 'import.started', id, [{ name: 'rows', value: job.counts.total }]);
  enqueue(ctx, runImportJob, { id });
  return job;
}
