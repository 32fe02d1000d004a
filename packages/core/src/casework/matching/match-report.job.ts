import { MATCH_REPORT, type MatchRequest } from '../../model/match-request.ts';
import { findPluginStates } from '../../model/plugin-state.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { gatherSignals } from '../../plugin-host/plugins/plugin-signals.ts';
import { planMatches } from './plan-matches.ts';
import { readCases, readDuplicates, reportsOf } from './snapshots.ts';
import { storeMatches } from './store-matches.ts';
import { PAIRS_PER_RUN, readPairs } from './stored-pairs.ts';

const ATTEMPTS = 4;

/** Compares without a lock, and says whether what it found was still true when it took the lock. */
async function tryMatching(scope: TenantScope, request: MatchRequest): Promise<boolean> {
  const { reportId, after } = request;
  const start = await transaction(scope, async (ctx) => {
    const [own] = await readCases(ctx, [reportId]);
    if (!own) return undefined;
    const page = await readPairs(ctx, own, { after });
    const pairedIds = page.map(({ otherId }) => otherId);
    const theirDuplicates = await readDuplicates(ctx, pairedIds);
    const query = {
      reportIds: reportsOf(own).map(({ id }) => id),
      subject: own.category.subject,
      pairedIds: [...pairedIds, ...theirDuplicates.map(({ id }) => id)],
    };
    return { own, page, query, states: await findPluginStates(ctx) };
  });
  if (!start) return true;

  const { own, page, query, states } = start;
  // Reporters are shown nothing of a duplicate, so no change to one is a change for them.
  const hiddenChange = request.hiddenChange === true || own.id !== reportId;
  const signals = await gatherSignals(scope, states, query);
  const last = page.length === PAIRS_PER_RUN ? page.at(-1)?.otherId : undefined;

  const plan = await transaction(scope, async (ctx) => {
    const planned = await planMatches(ctx, { own, page, signals, hiddenChange });
    // A report with many matches takes several runs, and each has its own range of the others.
    return planned.filter(({ other: { id } }) => (!after || id > after) && (!last || id <= last));
  });
  const isStored =
    (plan.length === 0 && !last) ||
    (await transaction(scope, async (ctx) => {
      const stored = await storeMatches(ctx, own, plan, request.quietBefore);
      if (stored && last && !signals.outage)
        enqueue(ctx, MATCH_REPORT, { ...request, after: last });
      return stored;
    }));
  // What the text shows is stored by now. The faces get their turn when the index is back.
  if (isStored && signals.outage) throw signals.outage;
  return isStored;
}

export const matchReportJob = defineJob<MatchRequest>({
  ...MATCH_REPORT,
  async run(scope, request) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++)
      if (await tryMatching(scope, request)) return;
    throw new Error('The reports kept changing while they were compared');
  },
});
