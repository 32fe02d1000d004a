import type { FilterQuery } from '@mikro-orm/postgresql';
import type { TextFailure } from '@reunion/contracts';
import { User } from '../model/account.entities.ts';
import { lockCases } from '../model/locks.ts';
import { clock } from '../platform/clock.ts';
import type { TenantContext } from '../platform/context.ts';
import { TextMessage } from '../texting/text-message.entity.ts';
import { CALL_AFTER_MS, queueCall } from './call-queue.ts';
import { Call } from './call.entity.ts';
import { NUDGES, SPOKEN } from './notification-kinds.ts';

// What becomes of a text once it is queued, and the calls that follow from that.

const MOST_DETAIL = 200;
const OVERDUE_AT_ONCE = 50;

/** A text's state changes in turn with the decisions that could outdate it. */
export async function lockText(
  ctx: TenantContext,
  where: FilterQuery<TextMessage>,
): Promise<TextMessage | null> {
  await lockCases(ctx);
  const populate = ['report.category', 'other.category', 'conversation'] as const;
  return ctx.em.findOne(TextMessage, where, { populate, strategy: 'select-in' });
}

async function callInstead(ctx: TenantContext, text: TextMessage): Promise<void> {
  const { kind, report, reference, conversation, senderId, matters } = text;
  if (!matters || !kind) return;
  text.matters = false;

  const claimant = senderId ? await ctx.em.findOne(User, senderId) : null;
  const due =
    report && (await ctx.em.findOne(Call, { report, claimant, reason: { $nin: SPOKEN } }));
  // A nudge must not take the place of news that matters more.
  if (due && (due.reason === kind || NUDGES.includes(kind))) return;
  if (due) ctx.em.remove(due);
  text.callId = (await queueCall(ctx, kind, { report, reference, conversation }, claimant)).id;
}

export async function failText(
  ctx: TenantContext,
  text: TextMessage,
  failure: TextFailure,
  detail = '',
): Promise<void> {
  Object.assign(text, { state: 'failed', failure, detail: plainDetail(detail) });
  if (failure === 'outdated') text.matters = false;
  await callInstead(ctx, text);
}

/** A gateway's words, which the admin reads. They may repeat the number. */
export function plainDetail(detail: string): string {
  return detail
    .slice(0, MOST_DETAIL)
    .replaceAll(/[\p{Cc}\p{Cs}]+/gu, ' ')
    .replaceAll(/\d{7,}/g, '•••')
    .trim();
}

export async function recordDelivery(
  ctx: TenantContext,
  text: TextMessage,
  { delivered, reason }: { delivered: boolean; reason?: string },
): Promise<void> {
  // Reports come twice, and out of order. What has arrived stays arrived.
  if (text.state === 'delivered') return;
  if (!delivered) return failText(ctx, text, 'undelivered', reason);

  Object.assign(text, { state: 'delivered', failure: null, detail: '', matters: false });
  const call = text.callId && (await ctx.em.findOne(Call, text.callId));
  if (call && call.attempts.length === 0) ctx.em.remove(call);
}

/** For the texts that nobody is known to have got. Says whether more may be due. */
export async function callForOverdueTexts(ctx: TenantContext): Promise<boolean> {
  const overdue = { matters: true, createdAt: { $lte: clock.ago(CALL_AFTER_MS) } };
  if ((await ctx.em.count(TextMessage, overdue)) === 0) return false;

  await lockCases(ctx);
  const texts = await ctx.em.find(TextMessage, overdue, {
    populate: ['report.category'],
    strategy: 'select-in',
    orderBy: { id: 'asc' },
    limit: OVERDUE_AT_ONCE,
  });
  for (const text of texts) await callInstead(ctx, text);
  return texts.length === OVERDUE_AT_ONCE;
}

/** The number is about to be forgotten. News of reports that stay goes to staff instead. */
export async function failTextsTo(ctx: TenantContext, phone: string): Promise<void> {
  const where = { phone, matters: true, senderId: null, report: { deletedAt: null } };
  const texts = await ctx.em.find(TextMessage, where, { populate: ['report.category'] });
  for (const text of texts) await failText(ctx, text, 'unreachable');
  await ctx.em.flush();
}
