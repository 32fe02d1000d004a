import type { User } from '../../model/account.entities.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { isLive, UNDER_WAY } from '../../model/conversation.policy.ts';
import { WITH_CONVERSATION_PARTS } from '../../model/find-case.ts';
import { lockCases } from '../../model/locks.ts';
import type { ReportChange } from '../../model/reactions.ts';
import type { Report } from '../../model/report.entity.ts';
import { isKept } from '../../model/report.policy.ts';
import { isCustodyField } from '../../model/stock.ts';
import { findAccountBehind } from '../../model/users.ts';
import { dropPromises } from '../../notify/call-queue.ts';
import type { TenantContext } from '../../platform/context.ts';
import { resyncReporter } from '../../plugin-host/embeddings/sync-embeddings.ts';
import { withdrawApproval } from './decide-claim.ts';
import { updateQueue } from './relay-message.ts';

/** What a finder had left unanswered passes to the desk with the thing. */
export async function updateQueues(
  ctx: TenantContext,
  { report, fields }: ReportChange,
): Promise<void> {
  if (!fields.some(isCustodyField)) return;
  if (isKept(report)) await dropPromises(ctx, report, ['owner-found', 'handover-due']);
  for (const each of await ctx.em.find(
    Conversation,
    { report, state: 'open' },
    WITH_CONVERSATION_PARTS,
  )) {
    updateQueue(each);
  }
}

/** Call it when these have come to an account or left one. That changes who answers for them. */
export async function afterNewReporter(ctx: TenantContext, reportIds: string[]): Promise<void> {
  if (reportIds.length === 0) return;
  const open = { report: reportIds, state: UNDER_WAY };
  for (const each of await ctx.em.find(Conversation, open, WITH_CONVERSATION_PARTS))
    updateQueue(each);
  await resyncReporter(ctx, reportIds);
}

/** Whether the only one who would hear of this report has a disabled account. */
export async function isShutOut(ctx: TenantContext, report: Report): Promise<boolean> {
  const { contact, contactConfirmed } = report;
  const account = await findAccountBehind(ctx, report);
  if (!account?.disabledAt) return false;
  return !contactConfirmed || contact?.email === account.email;
}

/** Staff answer in the place of a reporter who has been disabled. */
export async function passConversationsToDesk(ctx: TenantContext, user: User): Promise<void> {
  const theirs = { report: { reporterId: user.id }, state: UNDER_WAY };
  for (const conversation of await ctx.em.find(Conversation, theirs, WITH_CONVERSATION_PARTS)) {
    conversation.deskOnly ||= await isShutOut(ctx, conversation.report);
    updateQueue(conversation);
  }
}

/** Their keys would outlive the account. */
export async function endConversationsOf(ctx: TenantContext, user: User): Promise<void> {
  await lockCases(ctx);
  const approved = { senderId: user.id, state: 'approved' } as const;
  for (const claim of await ctx.em.find(Conversation, approved, WITH_CONVERSATION_PARTS)) {
    if (isLive(claim)) await withdrawApproval(ctx, claim);
  }

  await ctx.em.flush();
  await ctx.em.execute(
    `update conversations set sender = sender || '{"email": "", "phone": ""}', awaits_staff = false,
      state = case when state in (?) then 'closed' else state end
    where sender_id = ?`,
    [UNDER_WAY, user.id],
  );
}

/** Staff ring the number on a claim, so it follows the account's. */
export async function replaceSendersNumber(
  { em }: TenantContext,
  { user, next }: { user: User; next: string },
): Promise<void> {
  await em.execute(
    `update conversations set sender = sender || ?::jsonb
    where sender_id = ? and sender ->> 'phone' = ?`,
    [JSON.stringify({ phone: next }), user.id, user.phone],
  );
}
