import { type Subject, subjectSchema } from '@reunion/contracts';
import { MATCH_REPORT } from '../../model/match-request.ts';
import { react } from '../../model/reactions.ts';
import { slice, type TenantScope, transaction } from '../../platform/context.ts';
import { forgetPlans } from '../../platform/db/forget-plans.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { Outage } from '../../platform/outage.ts';
import { beginRuns } from './begin-runs.ts';
import { CaseReader } from './case-reader.ts';
import { planMatches } from './plan-matches.ts';
import type { Case } from './snapshots.ts';
import { storeMatches } from './store-matches.ts';
import { PAIRS_PER_RUN } from './stored-pairs.ts';

/** How many reports to match at once. More share more of their candidates, and hold more in memory. */
export const MATCHED_TOGETHER = 250;

/** Gives the ids of those that it could not finish. */
async function matchTogether(
  reader: CaseReader,
  subject: Subject,
  cases: Case[],
  quietBefore: string | undefined,
): Promise<string[]> {
  const begun = await beginRuns(reader, subject, cases, {});
  const runs = begun.filter(({ page }) => page.length < PAIRS_PER_RUN);
  const stale = await slice(reader.scope, runs.length, async () => {
    const plans = await planMatches(reader, subject, runs);
    return transaction(reader.scope, async (ctx) => {
      await forgetPlans(ctx.em);
      return storeMatches(ctx, plans, quietBefore);
    });
  });
  const unfinished = begun.filter((run) => !runs.includes(run) || run.signals.failed.length > 0);
  return [...unfinished, ...stale.map(({ run }) => run)].map(({ own }) => own.id);
}

/**
 * Matches these reports with the statements that one would take. A report that changed meanwhile,
 * has too many matches for one run or lacks a plugin's answer gets a job of its own.
 */
export async function matchInBulk(
  scope: TenantScope,
  ids: string[],
  quietBefore?: string,
): Promise<void> {
  const reader = new CaseReader(scope);
  await reader.read(ids);
  const cases = reader.casesOf(ids);
  for (const subject of subjectSchema.options) {
    const alike = cases.filter(({ category }) => category.subject === subject);
    if (alike.length === 0) continue;

    const left = await matchTogether(reader, subject, alike, quietBefore).catch((error) => {
      if (error instanceof Outage) throw error;
      // One that cannot be matched must not hold up the rest.
      scope.log.warn({ error }, 'Reports could not be matched together');
      return alike.map(({ id }) => id);
    });
    await transaction(scope, async (ctx) => {
      await react(ctx, 'reportsMatched', { reportIds: alike.map(({ id }) => id), inBulk: true });
      for (const reportId of new Set(left))
        enqueue(ctx, { ...MATCH_REPORT, lane: 'bulk' }, { reportId, quietBefore });
    });
  }
}
