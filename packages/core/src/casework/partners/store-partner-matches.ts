import { isDeepStrictEqual } from 'node:util';
import type { Language, Subject } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import type { Assessment } from '../../model/evidence.ts';
import { PartnerMatch, Partnership } from '../../model/partner.entities.ts';
import { isAgreed } from '../../model/partners.ts';
import { isUrgent } from '../../model/report.policy.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import type { TenantContext, TenantIdentity, TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { isWorthKeeping } from '../matching/assess.ts';
import { describeAssessment } from '../matching/assessment.ts';
import { holdCases } from '../matching/snapshots.ts';
import { type Compared, readKnownPairs } from './compare-with-partner.ts';
import { deleteMatches } from './end-matches.ts';
import { Referral } from './referral.entity.ts';
import { type Party, withPartner } from './with-partner.ts';

function findingsOf(assessment: Assessment): PartnerMatch['findings'] {
  const inLanguage = (language: Language) => {
    const { reasons, doubts } = describeAssessment(assessment, language);
    // Their order by weight would tell how common each value is at the partner.
    return { reasons: reasons.toSorted(), doubts: doubts.toSorted() };
  };
  return { en: inLanguage('en'), fr: inLanguage('fr'), rw: inLanguage('rw') };
}

/** Staff hear once of a strong match, and of any that is worth a look if their case is urgent. */
async function announce(ctx: TenantContext, match: PartnerMatch, inBulk: boolean): Promise<void> {
  if (match.announced || match.state !== 'suggested' || match.band === 'weak') return;
  const { report } = await ctx.em.populate(match, ['report.category']);
  if (!isUrgent(report) && (inBulk || match.band !== 'strong')) return;
  match.announced = true;
  await notifyStaff(ctx, { kind: 'partner-matched', report });
}

type Change = Compared & { id: string };

async function storeSide(
  { run, partner }: Party,
  changes: Change[],
  side: 'own' | 'other',
  inBulk: boolean,
): Promise<void> {
  await run(async (ctx) => {
    const { em } = ctx;
    const knownIds = changes.flatMap(({ known }) => known?.id ?? []);
    const stored = knownIds.length > 0 ? await em.find(PartnerMatch, { id: knownIds }) : [];
    const fallen: string[] = [];
    for (const {
      id,
      assessment,
      [side]: { id: report },
    } of changes) {
      const { band, score } = assessment;
      const likeness = { band, score, findings: findingsOf(assessment) };
      const match =
        stored.find((one) => one.id === id) ??
        em.create(PartnerMatch, {
          id,
          report,
          partnerId: partner.id,
          state: 'suggested',
          version: 1,
          announced: false,
          concernsChild: false,
          silent: false,
          ...likeness,
        });
      Object.assign(match, likeness);
      await announce(ctx, match, inBulk);
      // What staff have worked on stays, whatever the reports say now.
      const falls = match.state === 'suggested' && !isWorthKeeping(assessment);
      if (falls && (await em.count(Referral, { match })) === 0) fallen.push(id);
    }
    await deleteMatches(ctx, fallen);
  });
}

/** Whether the reports, and what is stored of their pairs, are as they were when they were compared. */
async function isStillTrue(ours: Party, theirs: Party, changes: Change[]): Promise<boolean> {
  const isOurs = await ours.run((ctx) =>
    holdCases(
      ctx,
      changes.map(({ own }) => own),
    ),
  );
  const isTheirs = await theirs.run((ctx) =>
    holdCases(
      ctx,
      changes.map(({ other }) => other),
    ),
  );
  const now = await readKnownPairs(
    ours.partner.id,
    changes.map(({ own }) => own.id),
    (statement) => ours.run((ctx) => runSql(ctx, statement)),
    (statement) => theirs.run((ctx) => runSql(ctx, statement)),
  );
  return changes.every(({ own, other, known }) => {
    const pair = now.find(({ ownId, otherId }) => ownId === own.id && otherId === other.id);
    return isOurs(own) && isTheirs(other) && isDeepStrictEqual(pair, known);
  });
}

/** Stores both sides, or neither. Says whether what was compared was still true. */
export async function storePartnerMatches(
  scope: TenantScope,
  partner: TenantIdentity,
  subject: Subject,
  compared: Compared[],
  inBulk: boolean,
): Promise<boolean> {
  const changes = compared
    .filter(({ assessment, known }) => known?.score !== assessment.score)
    .map((one) => ({ ...one, id: one.known?.id ?? newId() }));
  if (changes.length === 0) return true;

  return withPartner(scope, partner, async (ours, theirs) => {
    const offer = await ours.run(({ em }) => em.findOne(Partnership, { partnerId: partner.id }));
    if (!offer || !isAgreed(offer, subject)) return true;
    if (!(await isStillTrue(ours, theirs, changes))) return false;
    await storeSide(ours, changes, 'own', inBulk);
    await storeSide(theirs, changes, 'other', inBulk);
    return true;
  });
}
