import type { ObjectQuery } from '@mikro-orm/postgresql';
import type { NotificationKind } from '@reunion/contracts';
import { v7 as newId } from 'uuid';
import { User } from '../model/account.entities.ts';
import { Report } from '../model/report.entity.ts';
import { clock, HOUR } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { TextMessage } from '../texting/text-message.entity.ts';
import { Call } from './call.entity.ts';
import type { Subjects } from './channels.ts';
import { NUDGES, REPEATS, SPOKEN, TO_CLAIMANT } from './notification-kinds.ts';
import { alertDesk } from './notify-staff.ts';
import { UnsentMail } from './unsent-mail.entity.ts';

/** A mail or a text may be tried for days, which is too long for news that matters to wait. */
export const CALL_AFTER_MS = HOUR;

/** Drops the promises about this report that are not yet told, and no longer true or no longer news. */
export async function dropPromises(
  ctx: TenantContext,
  report: Report,
  kinds: NotificationKind[],
): Promise<void> {
  const { em } = ctx;
  const reason = [...kinds, ...kinds.flatMap((kind) => REPEATS[kind] ?? [])];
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
  await dropSuggestions(ctx, report);
}

/** Those that wait are not sent, and those that have left no longer become calls. */
export async function outdateTexts(
  { em }: TenantContext,
  which: ObjectQuery<TextMessage>,
): Promise<void> {
  const dropped = { state: 'failed', failure: 'outdated' } as const;
  await em.nativeUpdate(TextMessage, { ...which, state: 'waiting' }, dropped);
  // The gateway may yet turn it away, and it must then not be tried again.
  await em.nativeUpdate(TextMessage, { ...which, state: 'sending' }, { failure: 'outdated' });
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
  await em.nativeDelete(Call, { report, claimant, reason: { $nin: SPOKEN } });
  await em.nativeUpdate(UnsentMail, { report, matters: true, ...theirs }, { matters: false });
  const texts = { report, senderId: claimant?.id ?? null, matters: true };
  await em.nativeUpdate(TextMessage, texts, { matters: false });
}

/** The decision that a report's own people have yet to hear of, by a call or by a text on its way. */
export async function findUntold(
  { em }: TenantContext,
  report: Report,
): Promise<NotificationKind | undefined> {
  const decided = { $nin: [...NUDGES, ...SPOKEN] };
  const call = await em.findOne(Call, { report, claimant: null, reason: decided });
  const where = { report, senderId: null, matters: true, kind: decided };
  return call?.reason ?? (await em.findOne(TextMessage, where))?.kind ?? undefined;
}

/** "Something found may be yours" is no longer true of this find: for one loss, or for all. */
export async function dropSuggestions(
  ctx: TenantContext,
  other: Report,
  report?: Report,
): Promise<void> {
  const which = { other, kind: 'match-suggested', ...(report && { report }) } as const;
  const called = await ctx.em.find(TextMessage, { ...which, callId: { $ne: null } });
  if (called.length > 0)
    await ctx.em.nativeDelete(Call, { id: called.flatMap(({ callId }) => callId ?? []) });
  await outdateTexts(ctx, which);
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
  await alertDesk(ctx, SPOKEN.includes(reason) ? 'family-call-due' : 'call-due', {
    ...subjects,
    conversation: null,
  });
  return call;
}
