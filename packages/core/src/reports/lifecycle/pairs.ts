import type { MatchState } from '@reunion/contracts';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findDuplicatesOf, isUntoldPair } from '../../model/find-case.ts';
import { Match } from '../../model/match.entity.ts';
import { isMerged } from '../../model/merged-reports.ts';
import { Report } from '../../model/report.entity.ts';
import { isFoundPerson } from '../../model/report.policy.ts';
import { dropPromises, dropSuggestions } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { recordDecision } from './record-change.ts';

const HAPPENINGS = { confirmed: 'confirmed', rejected: 'rejected', suggested: 'ended' } as const;

/** Every decision on a match goes through here. One that ends with its report is a suggestion again. */
export async function setMatchState(
  ctx: TenantContext,
  match: Match,
  state: MatchState,
): Promise<void> {
  const { lost, found } = match;
  const happening = HAPPENINGS[state];
  if (match.state === 'confirmed' || state === 'confirmed') {
    ctx.consequences?.matches.push(match);
    if (!isUntoldPair(match)) recordDecision(lost);
    recordDecision(found, { takesOver: isFoundPerson(found) });
  }
  if (match.state === 'confirmed') {
    for (const report of await peopleOf(ctx, match))
      await dropPromises(ctx, report, ['match-confirmed']);
  }

  if (state === 'rejected') await dropSuggestions(ctx, found, lost);

  match.state = state;
  if (state === 'suggested') match.announced = true;
  audit(ctx, `match.${happening}`, match.id, [], [lost.id, found.id]);
  addToTimeline(ctx, lost, `match-${happening}`, { other: found });
  addToTimeline(ctx, found, `match-${happening}`, { other: lost });
}

/** The reports whose people hear of a match: both sides, and all who reported the same loss. */
export async function peopleOf(ctx: TenantContext, { lost, found }: Match): Promise<Report[]> {
  return [lost, ...(await findDuplicatesOf(ctx, lost)).filter(isMerged), found];
}
