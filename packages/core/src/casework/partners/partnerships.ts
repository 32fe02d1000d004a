import { isDeepStrictEqual } from 'node:util';
import {
  issue,
  MOST_PARTNERS,
  type NewPartnership,
  type PartnershipView,
  type SharedSubject,
  sharedSubjectSchema,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { auditDetails } from '../../model/audit.ts';
import { findTenantBy } from '../../model/find-tenants.ts';
import { PartnerMatch, Partnership } from '../../model/partner.entities.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { clock } from '../../platform/clock.ts';
import {
  type TenantContext,
  type TenantIdentity,
  type TenantScope,
  transaction,
} from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, sql } from '../../platform/db/sql.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { deleteMatches, endHalf } from './end-matches.ts';
import { matchOldReportsJob } from './match-partners.job.ts';
import { findHalf, type Party, withPartner } from './with-partner.ts';

function findOffer({ run, partner }: Party): Promise<Partnership | null> {
  return run(({ em }) => em.findOne(Partnership, { partnerId: partner.id }));
}

function auditPartnership(
  ctx: TenantContext,
  action: string,
  { partner }: Party,
  subjects: string[],
): void {
  const details = [
    { name: 'partner', value: partner.slug },
    { name: 'subjects', value: subjects },
  ];
  auditDetails(ctx, `partnership.${action}`, null, details);
}

/** Ends this side of the matches of every subject that is no longer agreed. */
async function endMatchesBeyond(party: Party, agreed: SharedSubject[]): Promise<void> {
  const rows = await party.run((ctx) =>
    runSql<Pick<PartnerMatch, 'id' | 'state'>>(
      ctx,
      sql`select pair.id, state from partner_matches pair join reports on reports.id = report_id
      where partner_id = ${party.partner.id}
        and category_id in (select id from categories where subject <> all(${arrayOf(agreed)}::text[]))`,
    ),
  );
  for (const { id } of rows.filter(({ state }) => state === 'confirmed')) {
    const half = await findHalf(party, id);
    if (half) await endHalf(half);
  }
  await party.run((ctx) =>
    deleteMatches(
      ctx,
      rows.map(({ id }) => id),
    ),
  );
}

async function setAgreed(party: Party, offer: Partnership, agreed: SharedSubject[]): Promise<void> {
  if (isDeepStrictEqual(agreed, offer.agreed)) return;
  await endMatchesBeyond(party, agreed);
  await party.run(async (ctx) => {
    if (agreed.some((subject) => !offer.agreed.includes(subject)))
      enqueue(ctx, matchOldReportsJob, { partnerId: offer.partnerId });
    offer.agreed = agreed;
    auditPartnership(ctx, 'agreed', party, agreed);
  });
}

async function addOffer(ctx: TenantContext, partnerId: string): Promise<Partnership> {
  if ((await ctx.em.count(Partnership)) >= MOST_PARTNERS)
    throw new Problem('too_many_partners', { max: MOST_PARTNERS });
  return ctx.em.create(Partnership, {
    id: newId(),
    partnerId,
    subjects: [],
    agreed: [],
    createdAt: clock.now(),
  });
}

/** The other portal learns nothing of this until it has asked too. */
export async function askForPartnership(
  scope: TenantScope,
  { slug, subjects: asked }: NewPartnership,
): Promise<PartnershipView> {
  const partner = await findTenantBy(scope.platform, 'slug', slug);
  if (!partner || partner.deleting) throw invalidField('slug', issue('no_such_portal'));
  if (partner.id === scope.tenant.id) throw invalidField('slug', issue('own_portal'));
  const subjects = sharedSubjectSchema.options.filter((subject) => asked.includes(subject));

  return withPartner(scope, partner, async (ours, theirs) => {
    const offer = (await findOffer(ours)) ?? (await ours.run((ctx) => addOffer(ctx, partner.id)));
    await ours.run(async (ctx) => {
      if (!isDeepStrictEqual(subjects, offer.subjects))
        auditPartnership(ctx, 'asked', ours, subjects);
      offer.subjects = subjects;
    });
    const theirOffer = await findOffer(theirs);
    const agreed = subjects.filter((subject) => theirOffer?.subjects.includes(subject));
    await setAgreed(ours, offer, agreed);
    if (theirOffer) await setAgreed(theirs, theirOffer, agreed);
    return presentPartnership(offer, partner);
  });
}

/** Both requests go, so that it begins again only if both ask again. */
export function endPartnership(scope: TenantScope, partner: TenantIdentity): Promise<void> {
  return withPartner(scope, partner, async (ours, theirs) => {
    const held = await findOffer(ours);
    if (!held) throw new Problem('not_found');
    for (const party of held.agreed.length > 0 ? [ours, theirs] : [ours]) {
      await endMatchesBeyond(party, []);
      await party.run(async (ctx) => {
        await ctx.em.nativeDelete(Partnership, { partnerId: party.partner.id });
        auditPartnership(ctx, 'ended', party, held.agreed);
      });
    }
  });
}

/** For a portal that is being deleted. */
export async function endAllPartnerships(scope: TenantScope): Promise<void> {
  for (const { partner } of await listPartnerships(scope)) await endPartnership(scope, partner);
}

/** A request to a portal that has been deleted is left out. */
export function listPartnerships(
  scope: TenantScope,
): Promise<{ offer: Partnership; partner: Tenant }[]> {
  return transaction(scope, async ({ em }) => {
    const offers = await em.find(Partnership, {}, { orderBy: { id: 'asc' } });
    const tenants = await em.find(Tenant, { id: offers.map(({ partnerId }) => partnerId) });
    return offers.flatMap((offer) =>
      tenants.filter(({ id }) => id === offer.partnerId).map((partner) => ({ offer, partner })),
    );
  });
}

export function presentPartnership(
  { subjects, agreed, createdAt }: Partnership,
  { slug, name }: TenantIdentity,
): PartnershipView {
  const state = agreed.length > 0 ? 'active' : 'waiting';
  return { slug, name, state, subjects, agreed, createdAt: createdAt.toISOString() };
}
