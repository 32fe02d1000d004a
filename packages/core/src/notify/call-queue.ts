import type { ObjectQuery } from '@mikro-orm/postgresql';
import type { NotificationKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { User } from '../model/account.entities.ts';
import { Report } from '../model/report.entity.ts';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { TextMessage } from '../texting/text-message.entity.ts';
import { Call } from './call.entity.ts';
import type { Subjects } from './channels.ts';
import { NUDGES, TO_CLAIMANT } from './notification-kinds.ts';
import { alertDesk } from './notify-staff.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

/** Drops the promises about this report that are not yet told, and no longer true or no longer news. */
export async function dropPromises(
  ctx: TenantContext,
  report: Report,
  reason: NotificationKind[],
): Promise<void> {
  const { em } = ctx;
  await em.flush();
  await em.nativeDelete(Call, { report, reason });
  // A mail that is still on its way would promise it too, or become such a call.
  await em.nativeDelete(UnsentMail, { report, kind: reason });
  await outdateTexts(ctx, { report, kind: reason });
}

/** A report that has ended needs no nudge. Its mails still go, as they quote what was written. */
export async function dropNudges(ctx: TenantContext, report: Report): Promise<void> {
  await ctx.em.flush();
  await ctx.em.nativeDelete(Call, { report, reason: NUDGES });
  await outdateTexts(ctx, { report, kind: NUDGES });
}

/** Those that wait are not sent, and those that have left no longer become calls. */
export async function outdateTexts(
  { em }: TenantContext,
  which: ObjectQuery<TextMessage>,
): Promise<void> {
  const dropped = { state: 'failed', failure: 'outdated' } as const;
  await em.nativeUpdate(TextMessage, { ...which, state: 'waiting' }, dropped);
  await em.nativeUpdate(TextMessage, { ...which, matters: true }, { matters: false });
}

/** Newer news replaces the call that a person is due about a report, and one that a mail or a text could become. */
export async function dropCallTo(
  { em }: TenantContext,
  report: Report,
  claimant: User | null,
): Promise<void> {
  const theirs = claimant
    ? { email: claimant.email ?? '', kind: TO_CLAIMANT }
    : { kind: { $nin: TO_CLAIMANT } };
  await em.flush();
  await em.nativeDelete(Call, { report, claimant });
  await em.nativeUpdate(UnsentMail, { report, matters: true, ...theirs }, { matters: false });
  const texts = { report, senderId: claimant?.id ?? null, matters: true };
  await em.nativeUpdate(TextMessage, texts, { matters: false });
}

export function findCallTo({ em }: TenantContext, report: Report): Promise<Call | null> {
  return em.findOne(Call, { report, claimant: null });
}

/** A claimant who has yet to hear that their claim has ended still hears it once the report is erased. */
export async function detachFarewells({ em }: TenantContext, reportIds: string[]): Promise<void> {
  for (const [table, kind, conversation] of [
    ['calls', 'reason', 'claim_id'],
    ['notifications', 'kind', 'conversation_id'],
    ['unsent_mails', 'kind', 'conversation_id'],
    ['texts', 'kind', 'conversation_id'],
  ]) {
    await em.execute(
      `update ${table} news set report_id = null, ${conversation} = null, reference = reports.reference
       from reports where reports.id = news.report_id and reports.id in (?) and ${kind} = 'claim-ended'`,
      [reportIds],
    );
  }
}

export async function queueCall(
  ctx: TenantContext,
  reason: NotificationKind,
  subjects: Subjects,
  claimant: User | null,
): Promise<Call> {
  const { report, reference, conversation } = subjects;

  const call = ctx.em.create(Call, {
    id: newId(),
    reason,
    report,
    reference,
    claimant,
    claim: claimant && conversation,
    attempts: [],
    createdAt: clock.now(),
  });
  await alertDesk(ctx, 'call-due', { ...subjects, conversation: null });
  return call;
}
