import {
  issue,
  type NewReferral,
  REFERRAL_FIELDS,
  type Referred,
  type SeenPartnerMatch,
} from '@reunion/contracts';
import { invalidField, Problem } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { WITH_REPORT } from '../../model/find-reports.ts';
import { maskIdentifiers } from '../../model/mask-identifiers.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { partnerScope } from '../../model/partners.ts';
import { Photo, Report } from '../../model/report.entity.ts';
import { findViewer } from '../../model/users.ts';
import { notifyStaff } from '../../notify/notify-staff.ts';
import { clock } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { deleteUnusedPhotos, storeLoosePhoto } from '../../reports/photos/loose-photos.ts';
import { readPhotoFiles } from '../../reports/photos/photo-files.ts';
import { attach } from '../attachments/attachments.ts';
import { Referral } from './referral.entity.ts';
import { decideOnPair, findActivePartnerOf, recordWithPartner } from './with-partner.ts';

const MOST_REFERRALS = 10;
const PROPERTY = 'properties.';

/** A number that is not sent must not cross inside a text that is. */
function detailsOf(report: Report, fields: string[]): Referred {
  const { reference, occurredOn, occurredTime, condition, facility, category } = report;
  const { place, comment, properties } = maskIdentifiers(report, 'public');
  const parts = {
    occurredOn: { occurredOn, occurredTime },
    place: { place },
    comment: { comment },
    condition: { condition },
    facility: { facility },
  };
  const known = [...REFERRAL_FIELDS, ...category.properties.map(({ key }) => PROPERTY + key)];
  if (fields.some((field) => !known.includes(field)))
    throw invalidField('fields', issue('invalid'));

  if (condition === 'deceased' && !fields.includes('condition'))
    throw invalidField('fields', issue('condition_needed'));

  const details: Referred = {
    reference,
    properties: category.properties.flatMap((definition) => {
      const value = properties[definition.key];
      return value !== undefined && fields.includes(PROPERTY + definition.key)
        ? [{ definition, value }]
        : [];
    }),
  };
  for (const field of REFERRAL_FIELDS)
    if (fields.includes(field)) Object.assign(details, parts[field]);
  return details;
}

function chosenPhotos({ photos }: Report, photoIds: string[]): Photo[] {
  const chosen = photos.filter(({ id }) => photoIds.includes(id));
  if (chosen.length < photoIds.length) throw invalidField('photoIds', issue('invalid'));
  return chosen;
}

/** Gives each copy's id by its photo's. They are loose in the partner's store until `refer` takes them. */
async function withCopies(
  scope: TenantScope,
  theirs: TenantScope,
  id: string,
  photoIds: string[],
  refer: (copies: Map<string, string>) => Promise<void>,
): Promise<void> {
  await transaction(scope, async ({ em }) => {
    const match = await em.findOne(PartnerMatch, { id }, WITH_REPORT);
    if (!match) throw new Problem('not_found');
    chosenPhotos(match.report, photoIds);
  });
  const copies = new Map<string, string>();
  try {
    for (const photoId of photoIds) {
      const files = await readPhotoFiles(scope, photoId);
      if (!files) throw invalidField('photoIds', issue('invalid'));
      copies.set(photoId, await storeLoosePhoto(theirs, files));
    }
    await refer(copies);
  } finally {
    if (copies.size > 0) await deleteUnusedPhotos(theirs, [...copies.values()]);
  }
}

/** Says whether it is new. The last one again, as after a lost answer, is not. */
async function isNewReferral(
  ctx: TenantContext,
  match: PartnerMatch,
  fingerprint: string,
): Promise<boolean> {
  const sent = await ctx.em.find(Referral, { match, details: null }, { orderBy: { id: 'asc' } });
  if (sent.at(-1)?.fingerprint === fingerprint) return false;
  if (sent.length >= MOST_REFERRALS)
    throw new Problem('too_many_referrals', { max: MOST_REFERRALS });
  return true;
}

export async function sendReferral(
  scope: TenantScope,
  id: string,
  input: NewReferral,
  seen: SeenPartnerMatch,
): Promise<void> {
  const [fields, photoIds] = [[...new Set(input.fields)], [...new Set(input.photoIds)]];
  const partner = await findActivePartnerOf(scope, id);
  await withCopies(scope, partnerScope(scope, partner), id, photoIds, (copies) =>
    decideOnPair(scope, partner, id, seen, async ({ ours, theirs }) => {
      const details = detailsOf(ours.report, fields);
      const photos = chosenPhotos(ours.report, photoIds);
      const fingerprint = scope.platform
        .sign('referral', JSON.stringify([input, details]))
        .toString('base64url');
      if (!(await ours.run((ctx) => isNewReferral(ctx, ours.match, fingerprint)))) return;

      const { id: senderId } = await ours.run(findViewer);
      const referral = {
        id: newId(),
        senderId,
        message: input.message,
        fields,
        photoIds,
        createdAt: clock.now(),
      };
      const audited = [...fields, ...(photos.length > 0 ? ['photos'] : [])];
      await ours.run(async (ctx) => {
        if (ours.match.state === 'rejected') ours.match.state = 'suggested';
        ctx.em.create(Referral, { ...referral, match: ours.match, details: null, fingerprint });
        recordWithPartner(ctx, ours, 'referral.sent', 'referral-sent', audited);
      });
      await theirs.run(async (ctx) => {
        theirs.match.state = ours.match.state;
        ctx.em.create(Referral, { ...referral, match: theirs.match, details, fingerprint: null });
        for (const { id: sourceId, width, height } of photos) {
          const copyId = copies.get(sourceId);
          if (copyId)
            await attach(ctx, { id: copyId, width, height }, { referralId: referral.id, sourceId });
        }
        recordWithPartner(ctx, theirs, 'referral.received', 'referral-received', audited);
        await notifyStaff(ctx, { kind: 'referral-received', report: theirs.report });
      });
    }),
  );
}
