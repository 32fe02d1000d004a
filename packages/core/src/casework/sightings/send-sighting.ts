import { issue, type Language, type NewSighting, type NewTip } from '@reunion/contracts';
import { invalidField, Problem, type UploadedFile } from '@reunion/contracts/server';
import { v7 as newId } from 'uuid';
import { addToTimeline } from '../../model/add-to-timeline.ts';
import { audit } from '../../model/audit.ts';
import { findVisibleReport } from '../../model/find-reports.ts';
import { lockCases } from '../../model/locks.ts';
import { Report } from '../../model/report.entity.ts';
import { isActive, isMissingPerson, isStaff } from '../../model/report.policy.ts';
import { clock } from '../../platform/clock.ts';
import {
  isYetToCome,
  type TenantContext,
  type TenantScope,
  todayOf,
  transaction,
} from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { withReceivedPhotos } from '../../reports/photos/receive-photos.ts';
import { fingerprintOf } from '../../reports/posting/idempotency.ts';
import { attach } from '../attachments/attachments.ts';
import { sendTip } from '../conversations/begin-conversation.ts';
import type { Volume } from '../conversations/message-limits.ts';
import { compareSightingJob } from './compare-sighting.job.ts';
import { Sighting } from './sighting.entity.ts';

interface Sending extends Volume {
  language: Language;
  idempotencyKey?: string;
}

async function findSought(ctx: TenantContext, reportId: string): Promise<Report> {
  const report = await findVisibleReport(ctx, reportId);
  if (!isMissingPerson(report)) throw new Problem('not_a_missing_person');
  if (!isActive(report)) throw new Problem('report_closed');
  return report;
}

function requirePast(scope: TenantScope, { seenOn, seenTime }: NewSighting): void {
  if (seenOn > todayOf(scope)) throw invalidField('seenOn', issue('date_in_future'));
  if (isYetToCome(scope, seenOn, seenTime)) throw invalidField('seenTime', issue('time_in_future'));
}

/** All that the family reads of it is one message, and so is screened as one. */
function tipOf({ seenOn, seenTime, place, text, ...witness }: NewSighting): NewTip {
  const when = [seenOn, seenTime].filter(Boolean).join(' ');
  return { ...witness, text: [`${place} (${when})`, text].filter(Boolean).join('\n') };
}

async function addSighting(
  ctx: TenantContext,
  report: Report,
  input: NewSighting,
  { language, overLimit }: Sending,
): Promise<Sighting> {
  const { seenOn, seenTime, place, text, ...witness } = input;
  const conversation = isStaff(ctx.viewer)
    ? null
    : await sendTip(ctx, report.id, tipOf(input), { language, overLimit });
  if (!conversation) addToTimeline(ctx, report, 'sighting-received');
  const sighting = ctx.em.create(Sighting, {
    id: newId(),
    report,
    conversation,
    seenOn,
    seenTime,
    place,
    text,
    witness: conversation ? null : witness,
    face: null,
    state: 'unverified',
    decidedBy: null,
    fingerprint: null,
    createdAt: clock.now(),
  });
  audit(ctx, 'sighting.sent', sighting.id, [], [report.id]);
  return sighting;
}

export async function sendSighting(
  scope: TenantScope,
  reportId: string,
  input: NewSighting,
  files: UploadedFile[],
  sending: Sending,
): Promise<Sighting> {
  requirePast(scope, input);
  const request = [sending.idempotencyKey, reportId, scope.viewer.userId, input];
  const fingerprint = sending.idempotencyKey ? await fingerprintOf(scope, request, files) : null;
  const findEarlier = async ({ em }: TenantContext): Promise<Sighting | null> =>
    fingerprint
      ? em.findOne(Sighting, { fingerprint }, { populate: ['conversation.messages'] })
      : null;

  // No time goes into the photo of a sighting that is here already, or that would be refused.
  const arrived = await transaction(scope, async (ctx) => {
    const earlier = await findEarlier(ctx);
    if (!earlier) await findSought(ctx, reportId);
    return earlier;
  });
  if (arrived) return arrived;

  return withReceivedPhotos(scope, files, ([photo]) =>
    transaction(scope, async (ctx) => {
      await lockCases(ctx);
      const earlier = await findEarlier(ctx);
      if (earlier) return earlier;
      const sighting = await addSighting(ctx, await findSought(ctx, reportId), input, sending);
      sighting.fingerprint = fingerprint;
      if (photo) {
        sighting.face = 'pending';
        await attach(ctx, photo, { sightingId: sighting.id });
        enqueue(ctx, compareSightingJob, { id: sighting.id });
      }
      return sighting;
    }),
  );
}
