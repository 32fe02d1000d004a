import type { Plugin } from '@reunion/plugin-sdk/server';
import { mailCodeJob } from './features/accounts/mail-code.job.ts';
import { deleteBrandFileJob } from './features/branding/loose-brand-files.ts';
import { clearSpaceJob } from './features/embeddings/drop-spaces.ts';
import { syncReportJob } from './features/embeddings/follow-report.ts';
import { forgetTracesJob } from './features/erasure/forget-traces.job.ts';
import { keepHouse } from './features/housekeeping/housekeeping.ts';
import { announceImportJob } from './features/imports/announce-import.job.ts';
import { runImportJob } from './features/imports/run-import.job.ts';
import { undoImportJob } from './features/imports/undo-import.job.ts';
import { mailInvitationJob } from './features/invitations/mail-invitation.job.ts';
import { backfillKeysJob } from './features/matching/backfill-keys.job.ts';
import { matchReportJob } from './features/matching/match-report.job.ts';
import { mailNewsJob } from './features/notifications/mail-news.job.ts';
import { deleteTenantJob } from './features/operator/delete-tenant.job.ts';
import { deletePhotoJob } from './features/photos/loose-photos.ts';
import { hostJobs } from './features/plugins/host-jobs.ts';
import { announceWorkerStart } from './features/plugins/plugin-events.ts';
import { alertSearchesJob } from './features/saved-searches/alert-searches.job.ts';
import { reindexCategoryJob, reindexOutdated } from './features/search/reindex-terms.ts';
import { findTenantBy, findTenants } from './features/tenants/find-tenants.ts';
import { mailTwoStepChangeJob } from './features/two-step/mail-change.job.ts';
import { type Platform, systemScope, transaction } from './platform/context.ts';
import type { Job, RunInference } from './platform/jobs/job.ts';
import { openQueues, type Ticket } from './platform/jobs/queues.ts';
import { startRelay } from './platform/jobs/relay.ts';
import { runJob } from './platform/jobs/run-job.ts';
import { createModelCache } from './platform/models/model-cache.ts';
import { repeat } from './platform/repeat.ts';

const HOUSEKEEPING_MS = 10 * 60 * 1000;

/** Every job that a worker knows. */
export function allJobs(plugins: Plugin[]): Job[] {
  return [
    mailCodeJob,
    mailNewsJob,
    mailInvitationJob,
    mailTwoStepChangeJob,
    deletePhotoJob,
    deleteBrandFileJob,
    deleteTenantJob,
    syncReportJob,
    clearSpaceJob,
    matchReportJob,
    backfillKeysJob,
    reindexCategoryJob,
    alertSearchesJob,
    runImportJob,
    announceImportJob,
    undoImportJob,
    forgetTracesJob,
    ...plugins.flatMap(hostJobs),
  ];
}

async function announceStart(platform: Platform): Promise<void> {
  for (const tenant of await findTenants(platform)) {
    await transaction(systemScope(platform, tenant), async (ctx) => {
      await reindexOutdated(ctx);
      await announceWorkerStart(ctx);
    });
  }
}

/** Starts the relay, the queue's workers and housekeeping. Gives the function that stops them. */
export async function startBackgroundWork(
  platform: Platform,
  infer: RunInference,
): Promise<() => Promise<void>> {
  const jobs = new Map(allJobs(platform.plugins).map((job) => [job.name, job]));

  const { MODELS_DIR: directory, HF_ENDPOINT: hubUrl } = platform.config;
  const models = createModelCache({ directory, hubUrl, log: platform.log });

  async function run({ tenantId, id }: Ticket): Promise<void> {
    try {
      const tenant = await findTenantBy(platform, 'id', tenantId);
      if (tenant) await runJob({ ...systemScope(platform, tenant), infer, models }, id, jobs);
    } catch (error) {
      platform.log.error({ error, jobId: id }, 'Could not record a job’s outcome');
    }
    // The tenant has a free place in this lane again.
    relay.wake();
  }

  await announceStart(platform);
  const queues = openQueues(platform, run);
  const relay = startRelay(platform, (tickets) => queues.add(tickets));
  const stopHousekeeping = repeat(platform.log, HOUSEKEEPING_MS, () => keepHouse(platform));

  return async () => {
    await relay.stop();
    await Promise.all([queues.close(), stopHousekeeping()]);
  };
}
