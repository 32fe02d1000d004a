import { MATCH_REPORT, type MatchRequest } from '../../model/match-request.ts';
import { react } from '../../model/reactions.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { beginRuns } from './begin-runs.ts';
import { CaseReader } from './case-reader.ts';
import { planMatches } from './plan-matches.ts';
import { storeMatches } from './store-matches.ts';
import { PAIRS_PER_RUN } from './stored-pairs.ts';

const ATTEMPTS = 4;

/** Compares without a lock, and says whether what it found was still true when it took the lock. */
async function tryMatching(scope: TenantScope, request: MatchRequest): Promise<boolean> {
  const { reportId, after } = request;
  const reader = new CaseReader(scope);
  await reader.read([reportId]);
  const [own] = reader.casesOf([reportId]);
  if (!own) return true;

  const { subject } = own.category;
  // Reporters are shown nothing of a duplicate, so no change to one is a change for them.
  const hiddenChange = request.hiddenChange === true || own.id !== reportId;
  const runs = await beginRuns(reader, subject, [own], { after, hiddenChange });
  const [plan] = await planMatches(reader, subject, runs);
  if (!plan) return true;

  // A report with many matches takes several runs, and each has its own range of the others.
  const { page, signals } = plan.run;
  const last = page.length === PAIRS_PER_RUN ? page.at(-1)?.otherId : undefined;
  const matches = plan.matches.filter(
    ({ other: { id } }) => (!after || id > after) && (!last || id <= last),
  );
  const isStored =
    (matches.length === 0 && !last) ||
    (await transaction(scope, async (ctx) => {
      const stale = await storeMatches(ctx, [{ ...plan, matches }], request.quietBefore);
      if (stale.length === 0 && last && !signals.outage)
        enqueue(ctx, MATCH_REPORT, { ...request, after: last });
      return stale.length === 0;
    }));
  // What the text shows is stored by now. The faces get their turn when the index is back.
  if (isStored && signals.outage) throw signals.outage;
  return isStored;
}

export async function matchReport(scope: TenantScope, request: MatchRequest): Promise<void> {
  if (!request.after) {
    const matched = { reportIds: [request.reportId], inBulk: false };
    await transaction(scope, (ctx) => react(ctx, 'reportsMatched', matched));
  }
  for (let attempt = 0; attempt < ATTEMPTS; attempt++)
    if (await tryMatching(scope, request)) return;
  throw new Error('The reports kept changing while they were compared');
}

export const matchReportJob = defineJob<MatchRequest>({ ...MATCH_REPORT, run: matchReport });
