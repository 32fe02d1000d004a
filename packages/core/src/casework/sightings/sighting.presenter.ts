import type { SightingView } from '@reunion/contracts';
import { noteRead } from '../../model/hidden-details.ts';
import { isUrgent } from '../../model/report.policy.ts';
import { mentionOf } from '../../model/report.presenter.ts';
import { fullNameOf } from '../../model/users.ts';
import type { TenantContext } from '../../platform/context.ts';
import { Attachment } from '../attachments/attachment.entity.ts';
import { presentAttachment } from '../attachments/attachments.ts';
import { Sighting } from './sighting.entity.ts';

export async function presentSighting(
  ctx: TenantContext,
  sighting: Sighting,
): Promise<SightingView> {
  const { id, report, conversation, seenOn, seenTime, place, text, face, state, decidedBy } =
    sighting;
  const { name = '', email = '', phone = '' } = conversation?.sender ?? sighting.witness ?? {};
  const photo = face && (await ctx.em.findOne(Attachment, { sightingId: id }));
  noteRead(ctx, report, ['sightings']);
  return {
    id,
    report: mentionOf(ctx, report),
    urgent: isUrgent(report),
    seenOn,
    seenTime,
    place,
    text,
    witness: { name, email, phone },
    conversationId: conversation?.id ?? null,
    photo: photo ? presentAttachment(photo) : null,
    face,
    state,
    decidedBy: decidedBy ? fullNameOf(decidedBy) : '',
    createdAt: sighting.createdAt.toISOString(),
  };
}
