import type { Plugin } from '@reunion/plugin-sdk/server';
import { backfillKeysJob } from './casework/matching/backfill-keys.job.ts';
import { matchReportJob } from './casework/matching/match-report.job.ts';
import { followPartnerJob } from './casework/partners/follow-partner.job.ts';
import { matchOldReportsJob, matchPartnersJob } from './casework/partners/match-partners.job.ts';
import { tellSubscribersJob } from './casework/public-alerts/tell-subscribers.job.ts';
import { compareSightingJob } from './casework/sightings/compare-sighting.job.ts';
import { forgetTracesJob } from './data/erasure/forget-traces.job.ts';
import { keepHouse } from './data/housekeeping/housekeeping.ts';
import { announceImportJob, keyImportJob } from './data/imports/announce-import.job.ts';
import { runImportJob } from './data/imports/run-import.job.ts';
import { undoImportJob } from './data/imports/undo-import.job.ts';
import { mailCodeJob } from './identity/accounts/mail-code.job.ts';
import { mailAdminJob } from './identity/admin-notices/mail-admins.job.ts';
import { mailInvitationJob } from './identity/invitations/mail-invitation.job.ts';
import { mailTwoStepChangeJob } from './identity/two-step/mail-change.job.ts';
import { findTenantBy, findTenants } from './model/find-tenants.ts';
import { mailNewsJob } from './notify/mail-news.job.ts';
import { type Platform, systemScope, transaction } from './platform/context.ts';
import type { Job, RunInference } from './platform/jobs/job.ts';
import { openQueues, type QueueJob } from './platform/jobs/queues.ts';
import { startRelay } from './platform/jobs/relay.ts';
import { runJob } from './platform/jobs/run-job.ts';
import { createModelCache } from './platform/models/model-cache.ts';
import { repeat } from './platform/repeat.ts';
import { clearSpaceJob } from './plugin-host/embeddings/drop-spaces.ts';
import { refillSpaceJob, watchIndex } from './plugin-host/embeddings/refill-index.ts';
import { syncReportJob } from './plugin-host/embeddings/sync-embeddings.ts';
import { sendTextJob } from './plugin-host/gateways/send-text.job.ts';
import { hostJobs } from './plugin-host/plugins/host-jobs.ts';
import { announceWorkerStart } from './plugin-host/plugins/plugin-events.ts';
import { deleteBrandFileJob } from './portal/branding/loose-brand-files.ts';
import { deleteTenantJob } from './portal/operator/delete-tenant.job.ts';
import { deletePhotoJob } from './reports/photos/loose-photos.ts';
import { alertSearchesJob } from './reports/saved-searches/alert-searches.job.ts';
import { reindexCategoryJob, reindexOutdated } from './reports/search/reindex-terms.ts';

const HOUSEKEEPING_MS = 10 * 60 * 1000;
const INDEX_WATCH_MS = 60 * 1000;

/** Every job that a worker knows. */
export function allJobs(plugins: Plugin[]): Job[] {
  return [
    mailCodeJob,
    mailNewsJob,
    sendTextJob,
    mailInvitationJob,
    mailTwoStepChangeJob,
    mailAdminJob,
    deletePhotoJob,
    deleteBrandFileJob,
    deleteTenantJob,
    syncReportJob,
    clearSpaceJob,
    refillSpaceJob,
    matchReportJob,
    matchPartnersJob,
    matchOldReportsJob,
    followPartnerJob,
    compareSightingJob,
    tellSubscribersJob,
    backfillKeysJob,
    reindexCategoryJob,
    alertSearchesJob,
    runImportJob,
    keyImportJob,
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

  async function run({ tenantId, id }: QueueJob): Promise<void> {
    try {
      const tenant = await findTenantBy(platform, 'id', tenantId);
      if (tenant)
        await runJob({ ...systemScope(platform, tenant), jobId: id, infer, models }, id, jobs);
    } catch (error) {
      platform.log.error({ error, jobId: id }, 'Could not record a job’s outcome');
    }
    // The tenant has a free place in this lane again.
    relay.wake();
  }

  await announceStart(platform);
  const queues = await openQueues(platform, run);
  const relay = startRelay(platform, (queueJobs) => queues.add(queueJobs));
  const stopHousekeeping = repeat(platform.log, HOUSEKEEPING_MS, () => keepHouse(platform));
  const stopWatching = repeat(platform.log, INDEX_WATCH_MS, () => watchIndex(platform));

  return async () => {
    await relay.stop();
    await Promise.all([queues.close(), stopHousekeeping(), stopWatching()]);
  };
}
