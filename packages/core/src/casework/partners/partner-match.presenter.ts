import type { Language, PartnerMatchView, ReferralView } from '@reunion/contracts';
import { User } from '../../model/account.entities.ts';
import { noteRead } from '../../model/hidden-details.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { partnerScope } from '../../model/partners.ts';
import { presentReport } from '../../model/report.presenter.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { fullNameOf } from '../../model/users.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { Attachment } from '../attachments/attachment.entity.ts';
import { presentAttachment } from '../attachments/attachments.ts';
import { Referral } from './referral.entity.ts';

interface Parts {
  partners: Tenant[];
  referrals: Referral[];
  attachments: Attachment[];
}

function readParts(scope: TenantScope, matches: PartnerMatch[]): Promise<Parts> {
  return transaction(scope, async ({ em }) => {
    const match = matches.map(({ id }) => id);
    const referrals = await em.find(Referral, { match }, { orderBy: { id: 'asc' } });
    const referralId = referrals.map(({ id }) => id);
    return {
      partners: await em.find(Tenant, { id: matches.map(({ partnerId }) => partnerId) }),
      referrals,
      attachments: await em.find(Attachment, { referralId }, { orderBy: { id: 'asc' } }),
    };
  });
}

async function presentReferral(
  sending: TenantScope,
  { id, senderId, message, fields, photoIds, details, createdAt }: Referral,
  attachments: Attachment[],
): Promise<ReferralView> {
  const sender = await transaction(sending, ({ em }) => em.findOne(User, senderId));
  const photos = attachments.filter(({ referralId }) => referralId === id).map(presentAttachment);
  return {
    id,
    incoming: details !== null,
    sentBy: sender ? fullNameOf(sender) : '',
    message,
    fields,
    photoCount: details ? photos.length : photoIds.length,
    details,
    photos,
    createdAt: createdAt.toISOString(),
  };
}

/** All that a portal is shown of its partners' reports. Call it outside a transaction. */
export async function presentPartnerMatches(
  scope: TenantScope,
  matches: PartnerMatch[],
  language: Language,
): Promise<PartnerMatchView[]> {
  if (matches.length === 0) return [];
  const parts = await readParts(scope, matches);
  const views: PartnerMatchView[] = [];
  for (const { id, report, partnerId, state, version, band, findings } of matches) {
    const partner = parts.partners.find((tenant) => tenant.id === partnerId);
    if (!partner) continue;
    const referrals: ReferralView[] = [];
    for (const referral of parts.referrals.filter(({ match }) => match.id === id)) {
      const sending = referral.details ? partnerScope(scope, partner) : scope;
      referrals.push(await presentReferral(sending, referral, parts.attachments));
    }
    const hasIncoming = referrals.some(({ incoming }) => incoming);
    if (hasIncoming) noteRead(scope, report, ['referrals']);
    const { phone, email } = partner.settings.contact;
    views.push({
      id,
      reportId: report.id,
      report: presentReport(scope, report),
      partner: partner.slug,
      partnerName: partner.name,
      partnerContact: { phone, email },
      state,
      version,
      band,
      ...findings[language],
      referrals,
      canConfirm: state === 'suggested' && hasIncoming,
    });
  }
  return views;
}
