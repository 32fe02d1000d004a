import type { Match } from '../../model/match.entity.ts';
import { notifyReporter, notifyStaff } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';

/**
 * Tells of a suggestion the first time that it is strong: the owner if it is a thing, and only
 * staff if it is a person. Call it in the transaction that stores the match.
 */
export async function announceMatch(ctx: TenantContext, match: Match): Promise<void> {
  const { lost, found, assessment, sharedAssessment } = match;
  const isPerson = lost.category.subject === 'person';
  const band = (isPerson ? assessment : sharedAssessment)?.band;
  if (match.announced || match.state !== 'suggested' || band !== 'strong') return;

  match.announced = true;
  if (isPerson) await notifyStaff(ctx, { kind: 'match-needs-review', report: lost });
  else await notifyReporter(ctx, { kind: 'match-suggested', report: lost, other: found });
}
