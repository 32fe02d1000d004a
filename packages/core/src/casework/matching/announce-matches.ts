import { Match } from '../../model/match.entity.ts';
import type { Report } from '../../model/report.entity.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';

/** An import brings years of records at once. Its matches are shown, and nobody is mailed about them. */
function comesOfImport(pair: Report[]): boolean {
  const [latest] = pair.toSorted((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  return Boolean(latest?.importId && latest.updatedAt <= latest.createdAt);
}

/** The one whose staff all see the other too, if there is one. Only they may hear of the match. */
function narrowerOf(lost: Report, found: Report): Report | undefined {
  const isWithin = (one: Report, { restrictedTo }: Report): boolean =>
    !restrictedTo || (one.restrictedTo?.every((id) => restrictedTo.includes(id)) ?? false);
  return isWithin(lost, found) ? lost : isWithin(found, lost) ? found : undefined;
}

/**
 * Tells of each suggestion the first time that it is strong: the owner if it is a thing, and only
 * staff if it is a person. Call it in the transaction that stores the matches.
 */
export async function announceMatches(
  ctx: TenantContext,
  ids: string[],
  quietBefore: string | undefined,
): Promise<void> {
  if (ids.length === 0) return;
  const matches = await ctx.em.find(
    Match,
    { id: ids, state: 'suggested', announced: false },
    { populate: ['lost.category', 'found.category'], strategy: 'select-in' },
  );
  for (const match of matches) {
    const { lost, found, assessment, sharedAssessment } = match;
    const pair = [lost, found];
    const isPerson = lost.category.subject === 'person';
    const isOld = quietBefore && pair.every(({ createdAt }) => createdAt < new Date(quietBefore));
    const band = (isPerson ? assessment : sharedAssessment)?.band;
    if (band !== 'strong' || isOld || comesOfImport(pair)) continue;

    match.announced = true;
    const report = narrowerOf(lost, found);
    if (!isPerson)
      await notifyReporter(ctx, { kind: 'match-suggested', report: lost, other: found });
    else if (report) await notifyStaff(ctx, { kind: 'match-needs-review', report });
  }
}
