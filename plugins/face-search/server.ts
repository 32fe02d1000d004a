import { definePlugin } from '@reunion/plugin-sdk/server';
import { about } from './server/about.ts';
import { backfillJob } from './server/backfill.ts';
import { followModel, retryHub, retryHubJob, startBackfill } from './server/follow-model.ts';
import { health } from './server/health.ts';
import { indexImported, indexReport, indexReportJob } from './server/index-report.ts';
import { findFaces, loadModel } from './server/inference.ts';
import { matchSignals, prepareProbe } from './server/match-signals.ts';
import { AWAITING_HUB } from './server/model-choice.ts';
import { partnerSearch } from './server/partner-search.ts';
import { routes } from './server/routes.ts';
import { search } from './server/search.ts';
import { environment, settings } from './server/settings.ts';

export const faceSearch = definePlugin({
  id: 'face-search',
  ...about,
  settings,
  environment,
  access: ({ access }) => access,
  routes,
  subjects: ['person'],
  // The host deletes a report's embeddings when its case is resolved, hidden or deleted.
  events: {
    'report.created': indexReport,
    'report.updated': indexReport,
    'report.restored': indexReport,
  },
  onImport: indexImported,
  jobs: [search.job, partnerSearch.job, backfillJob, indexReportJob, retryHubJob],
  inference: [findFaces, loadModel],
  onEnable: startBackfill,
  onWorkerStart: followModel,
  chore: { whileStored: AWAITING_HUB, run: retryHub },
  matchSignals,
  prepareProbe,
  health,
});
