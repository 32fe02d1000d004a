import { AUDIENCES, endedWell, issue, type Outcome, type Subject } from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { isKnownChild } from '../../model/children.ts';
import {
  caseNeedsGuardianCheck,
  findCase,
  findClaimsUnderWay,
  findCounterpart,
} from '../../model/find-case.ts';
import { actorOf, LIFECYCLE, mayTake, OUTCOMES_OF_PEOPLE, stageOf } from '../../model/lifecycle.ts';
import { findPartnerPair } from '../../model/partners.ts';
import { publishedTo } from '../../model/report-visibility.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isFoundPerson, isStaff } from '../../model/report.policy.ts';
import { areRestrictedAlike } from '../../model/restriction.ts';
import { type TenantContext, todayOf } from '../../platform/context.ts';
import { type Change, type Guard, outcomeOf } from './change.ts';
import { keepOnShelf, respectCustody } from './custody-guards.ts';
import { respectDeaths } from './deaths.ts';

/** A found child is closed as reunited only by a handover, and no child can decline contact. */
const protectChildren: Guard = async (ctx, report, change) => {
  const outcome = outcomeOf(report, change);
  if (!endedWell({ outcome }) || change.handedOver || outcome === report.outcome) return undefined;

  const [reports, today] = [await findCase(ctx, report), todayOf(ctx)];
  if (outcome === 'declines-contact') {
    if (!isStaff(ctx.viewer)) return invalidField('outcome', issue('staff_only'));
    const isAdult =
      report.category.subject === 'person' && !reports.some((one) => isKnownChild(one, today));
    const isPartnersChild = (await findPartnerPair(ctx, report))?.concernsChild;
    return isAdult && !isPartnersChild ? undefined : new Problem('adults_only');
  }

  // A family's word closes only their own report, and a missing child may come home by themselves.
  const closesFound =
    report.direction === 'found' ||
    (isStaff(ctx.viewer) && reports.some((one) => isFoundPerson(one) && isActive(one)));
  // It was kept from the public as a child's, and staff have not seen what makes it an adult's.
  const onFindersWord =
    report.needsReview &&
    report.audience === 'staff' &&
    isFoundPerson(report) &&
    !isStaff(ctx.viewer);
  return onFindersWord || (closesFound && (await caseNeedsGuardianCheck(ctx, report)))
    ? new Problem('guardian_check_required')
    : undefined;
};

/** A merge takes nobody out of view, and leaves no claimant or matched side behind. */
const keepCaseInView: Guard = async (ctx, duplicate, { kept }) => {
  const alike =
    duplicate.direction === kept?.direction && duplicate.category.subject === kept.category.subject;
  if (!alike || duplicate === kept) return new Problem('not_mergeable');
  if (kept.mergedIntoId) return new Problem('report_merged');
  if (!isActive(kept)) return new Problem('report_closed');
  if (!areRestrictedAlike(duplicate, kept)) return new Problem('restrictions_differ');
  if ((await findCounterpart(ctx, duplicate)) ?? (await findPartnerPair(ctx, duplicate)))
    return new Problem('already_paired');
  if ((await findClaimsUnderWay(ctx, duplicate)).length > 0) return new Problem('claims_waiting');

  const narrowness = (report: Report): number => AUDIENCES.indexOf(publishedTo(report));
  return narrowness(kept) > narrowness(duplicate) ? new Problem('merge_would_hide') : undefined;
};

const GUARDS = {
  children: protectChildren,
  custody: respectCustody,
  deaths: respectDeaths,
  inView: keepCaseInView,
  onShelf: keepOnShelf,
};

/** Why the change cannot be made, if it cannot. It changes nothing. */
export async function refusalOf(
  ctx: TenantContext,
  report: Report,
  change: Change,
): Promise<Problem | undefined> {
  const { action, by = actorOf(ctx.viewer, report) } = change;
  const { from, to, guards = [] } = LIFECYCLE[action];
  const stage = stageOf(report);

  if (!mayTake(by, action, report)) return new Problem('forbidden');
  if (!from.includes(stage)) {
    if (stage === 'merged') return new Problem('report_merged');
    return new Problem(to === 'open' && isActive(report) ? 'report_open' : 'report_closed');
  }
  if (change.outcome && OUTCOMES_OF_PEOPLE.includes(change.outcome)) {
    if (report.category.subject !== 'person') return invalidField('outcome', issue('people_only'));
    if (by !== 'system' && !isStaff(ctx.viewer))
      return invalidField('outcome', issue('staff_only'));
  }
  for (const name of guards) {
    const refusal = await GUARDS[name](ctx, report, change);
    if (refusal) return refusal;
  }
  return undefined;
}

const FITTING_OUTCOMES: Record<Subject, Outcome[]> = {
  person: ['reunited', 'declines-contact', 'transferred', 'deceased', 'withdrawn'],
  document: ['returned', 'withdrawn', 'disposed'],
  item: ['returned', 'withdrawn', 'disposed'],
};

/** Those that fit the report, and that resolving it would accept. */
export async function possibleOutcomes(ctx: TenantContext, report: Report): Promise<Outcome[]> {
  const possible: Outcome[] = [];
  for (const outcome of FITTING_OUTCOMES[report.category.subject]) {
    if (outcome === 'disposed' && report.direction === 'lost') continue;
    if (!(await refusalOf(ctx, report, { action: 'resolve', outcome }))) possible.push(outcome);
  }
  return possible;
}
