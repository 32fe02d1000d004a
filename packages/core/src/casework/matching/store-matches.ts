import { isDeepStrictEqual } from 'node:util';
import { lockCases } from '../../model/locks.ts';
import { Match, matchIdOf } from '../../model/match.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { notifyReporter } from '../../notify/notify.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { PlannedMatch } from './plan-matches.ts';
import { holdUnchanged, type Case } from './snapshots.ts';
import { readPairs } from './stored-pairs.ts';

function changesNothing({ stored, assessment, sharedAssessment, holds }: PlannedMatch): boolean {
  const before = [stored?.assessment, stored?.sharedAssessment];
  return holds && isDeepStrictEqual(before, [assessment, sharedAssessment]);
}

/** An import brings years of records at once. Its matches are shown, and nobody is mailed about them. */
function comesOfImport(pair: Report[]): boolean {
  const [latest] = pair.toSorted((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
  return Boolean(latest?.importId && latest.updatedAt <= latest.createdAt);
}

/** What a duplicate brought to a case leaves with it. */
function hasLostDuplicate({ stored, assessment }: PlannedMatch): boolean {
  return (
    stored?.assessment.duplicateIds?.some((id) => !assessment.duplicateIds?.includes(id)) ?? false
  );
}

async function store(
  ctx: TenantContext,
  own: Case,
  planned: PlannedMatch,
  quietBefore: string | undefined,
): Promise<void> {
  const { em } = ctx;
  const { other, stored, assessment, sharedAssessment, holds } = planned;
  const [lostId, foundId] = own.direction === 'lost' ? [own.id, other.id] : [other.id, own.id];
  const id = matchIdOf(lostId, foundId);
  const [lost, found] = [em.getReference(Report, lostId), em.getReference(Report, foundId)];
  const assessments = { assessment, sharedAssessment };

  const match = stored
    ? Object.assign(await em.findOneOrFail(Match, id), assessments)
    : em.create(Match, { id, lost, found, state: 'suggested', announced: false, ...assessments });

  // One that was announced stays as a weak one, or an edit and its undoing would announce it again.
  if (!holds && match.state === 'suggested' && (!match.announced || hasLostDuplicate(planned))) {
    em.remove(match);
  } else if (!match.announced && [assessment.band, sharedAssessment?.band].includes('strong')) {
    const pair = await em.find(Report, [lostId, foundId], { populate: ['category'] });
    const quiet = quietBefore && pair.every(({ createdAt }) => createdAt < new Date(quietBefore));
    if (!quiet && !comesOfImport(pair)) await announceMatch(ctx, match);
  }
}

/** Stores nothing, and says so, if a report or a match has changed since the plan was made. */
export async function storeMatches(
  ctx: TenantContext,
  own: Case,
  plan: PlannedMatch[],
  quietBefore?: string,
): Promise<boolean> {
  await lockCases(ctx);
  const changes = plan.filter((planned) => !changesNothing(planned));
  const others = changes.map(({ other }) => other);
  if (!(await holdUnchanged(ctx, [own, ...others]))) return false;

  const pairs = await readPairs(ctx, own, { among: others.map(({ id }) => id) });
  const versions = new Map(pairs.map(({ otherId, version }) => [otherId, version]));
  if (changes.some(({ other, stored }) => versions.get(other.id) !== stored?.version)) return false;

  for (const planned of changes) await store(ctx, own, planned, quietBefore);
  return true;
}

/**
 * Tells of a suggestion the first time that it is strong: the owner if it is a thing, and only
 * staff if it is a person. Call it in the transaction that stores the match.
 */
async function announceMatch(ctx: TenantContext, match: Match): Promise<void> {
  const { lost, found, assessment, sharedAssessment } = match;
  const isPerson = lost.category.subject === 'person';
  const band = (isPerson ? assessment : sharedAssessment)?.band;
  if (match.announced || match.state !== 'suggested' || band !== 'strong') return;

  match.announced = true;
  if (isPerson) await notifyStaff(ctx, { kind: 'match-needs-review', report: lost });
  else await notifyReporter(ctx, { kind: 'match-suggested', report: lost, other: found });
}
