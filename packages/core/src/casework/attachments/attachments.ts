import type { AttachmentView } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { findVisibleReport } from '../../model/find-reports.ts';
import { noteRead } from '../../model/hidden-details.ts';
import type { TenantContext } from '../../platform/context.ts';
import { API_PREFIX } from '../../platform/http/serve-routes.ts';
import { LoosePhoto } from '../../reports/photos/loose-photo.entity.ts';
import { discardPhotoFiles } from '../../reports/photos/loose-photos.ts';
import { Attachment } from './attachment.entity.ts';

/** Of a row of `attachments`. Null once its sighting or referral has gone. */
export const REPORT_OF_ATTACHMENT = `coalesce(
  (select report_id from sightings where sightings.id = sighting_id),
  (select report_id from referrals join partner_matches pair on pair.id = match_id where referrals.id = referral_id))`;

type Owner = Partial<Pick<Attachment, 'sightingId' | 'referralId' | 'sourceId'>>;

/** Takes a loose photo. Its owner must be stored by now. */
export async function attach(
  { em }: TenantContext,
  { id, width, height }: Pick<Attachment, 'id' | 'width' | 'height'>,
  owner: Owner,
): Promise<void> {
  await em.flush();
  await em.nativeDelete(LoosePhoto, { id });
  em.create(Attachment, {
    id,
    width,
    height,
    sightingId: null,
    referralId: null,
    sourceId: null,
    ...owner,
  });
}

/** Deletes those whose sighting or referral has gone, with their files. Call it after deleting either. */
export async function sweepAttachments(ctx: TenantContext): Promise<void> {
  await ctx.em.flush();
  const left = await ctx.em.execute<{ id: string }[]>(
    'delete from attachments where sighting_id is null and referral_id is null returning id',
  );
  for (const { id } of left) discardPhotoFiles(ctx, id);
}

export async function requireVisibleAttachment(ctx: TenantContext, id: string): Promise<void> {
  const [row] = await ctx.em.execute<{ reportId: string | null }[]>(
    `select ${REPORT_OF_ATTACHMENT} as "reportId" from attachments where id = ?`,
    [id],
  );
  if (!row?.reportId) throw new Problem('not_found');
  noteRead(ctx, await findVisibleReport(ctx, row.reportId), ['attachments']);
}

export function presentAttachment({ id, width, height }: Attachment): AttachmentView {
  const url = `${API_PREFIX}/attachments/${id}`;
  return { id, url, mediumUrl: `${url}?size=medium`, smallUrl: `${url}?size=small`, width, height };
}
