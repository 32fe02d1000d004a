import type { FilterQuery } from '@mikro-orm/postgresql';
import type { ConversationQuery, Page, Side } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { User } from '../../model/account.entities.ts';
import { Conversation } from '../../model/conversation.entity.ts';
import { sideOf } from '../../model/conversation.policy.ts';
import { WITH_CONVERSATION_PARTS } from '../../model/find-case.ts';
import { onDeskOf } from '../../model/office-desk.ts';
import { ACTIVE_STATUSES, NOT_KEPT } from '../../model/report.policy.ts';
import { urgentFirst } from '../../model/urgent-first.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { filterOf } from '../../platform/db/text-filter.ts';

type Filter = FilterQuery<Conversation>;

/** A conversation, and who the viewer is in it. */
export interface Seat {
  conversation: Conversation;
  side: Side;
}

export const AWAITING_STAFF: Filter = {
  awaitsStaff: true,
  report: {
    deletedAt: null,
    $or: [{ status: ACTIVE_STATUSES }, { status: 'hidden', mergedIntoId: { $ne: null } }],
  },
};

export async function findSeat(ctx: TenantContext, id: string, accessKey?: string): Promise<Seat> {
  const conversation = await ctx.em.findOne(Conversation, { id }, WITH_CONVERSATION_PARTS);
  const side = conversation && sideOf(ctx, conversation, accessKey);
  if (!side) throw new Problem('not_found');

  // The link in a mail must not do what its owner's account may no longer.
  const { senderId } = conversation;
  if (side === 'sender' && senderId && (await ctx.em.findOne(User, senderId))?.disabledAt) {
    throw new Problem('account_disabled');
  }
  return { conversation, side };
}

async function listSeats(
  ctx: TenantContext,
  filter: Filter,
  { kind, reportId, ...query }: ConversationQuery,
  first?: 'oldest',
): Promise<Page<Seat>> {
  const asked = { ...(kind && { kind }), ...(reportId && { report: reportId }) };
  const { items, nextCursor } = await paginate(
    query,
    ({ where, ...window }) =>
      ctx.em.find(
        Conversation,
        { $and: [where, filter, asked] },
        { ...window, ...WITH_CONVERSATION_PARTS },
      ),
    first,
  );
  const seats = items.flatMap((conversation) => {
    const side = sideOf(ctx, conversation);
    return side ? [{ conversation, side }] : [];
  });
  return { items: seats, nextCursor };
}

export function listMyConversations(
  ctx: TenantContext,
  query: ConversationQuery,
): Promise<Page<Seat>> {
  const { userId } = ctx.viewer;
  const report = { deletedAt: null, reporterId: userId, filedByStaff: false, ...NOT_KEPT };
  const received = { report, deskOnly: false, reachedReporter: true };
  return listSeats(ctx, { $or: [{ senderId: userId }, received] }, query);
}

export function listConversations(
  ctx: TenantContext,
  { waiting, office, ...query }: ConversationQuery & { waiting?: boolean; office?: string },
): Promise<Page<Seat>> {
  const here = (): Filter => onDeskOf(ctx.viewer, office, 'report_id');
  if (!waiting) return listSeats(ctx, { $and: [{ report: { deletedAt: null } }, here()] }, query);
  return urgentFirst(ctx, query, ['report_id'], (page, among) => {
    const asked = { ...query, cursor: undefined, ...page };
    return listSeats(ctx, { $and: [AWAITING_STAFF, here(), filterOf(among)] }, asked, 'oldest');
  });
}
