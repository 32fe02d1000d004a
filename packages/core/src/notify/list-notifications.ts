import type { FilterQuery } from '@mikro-orm/postgresql';
import { notificationKindSchema, type Page, type PageQuery } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { User } from '../model/account.entities.ts';
import { amongReports } from '../model/find-reports.ts';
import { visibleTo } from '../model/report-visibility.ts';
import { isStaff } from '../model/report.policy.ts';
import { findViewer } from '../model/users.ts';
import type { TenantContext } from '../platform/context.ts';
import { paginate } from '../platform/db/paginate.ts';
import { mutedTopics } from './muted-alerts.ts';
import { FAREWELLS, TOPICS } from './notification-kinds.ts';
import { Notification } from './notification.entity.ts';

async function addressedTo(ctx: TenantContext, user: User): Promise<FilterQuery<Notification>> {
  const muted = await mutedTopics(ctx, user.email, 'app');
  const kinds = notificationKindSchema.options.filter((kind) => !muted.includes(TOPICS[kind]));
  const desk = isStaff(ctx.viewer) && !muted.includes('desk') ? [{ recipientId: null }] : [];
  return {
    $and: [
      { $or: [{ recipientId: user.id, kind: kinds }, ...desk] },
      { $or: [{ actorId: null }, { actorId: { $ne: user.id } }] },
      { $or: [{ report: null }, { report: { deletedAt: null } }, { kind: FAREWELLS }] },
      // An alert about a stranger's report goes when that report does.
      {
        $or: [
          { kind: { $ne: 'search-matched' } },
          { report: amongReports(ctx, visibleTo(ctx.viewer)) },
        ],
      },
    ],
  };
}

export async function listNotifications(
  ctx: TenantContext,
  query: PageQuery,
): Promise<{ page: Page<Notification>; readUpTo: string; unread: number }> {
  const user = await findViewer(ctx);
  const readUpTo = user.notificationsReadUpTo;
  const mine = await addressedTo(ctx, user);

  const page = await paginate(query, ({ where, ...window }) =>
    ctx.em.find(
      Notification,
      { $and: [mine, where] },
      { ...window, populate: ['report.category'], strategy: 'select-in' },
    ),
  );
  const unread = await ctx.em.count(Notification, { $and: [mine, { id: { $gt: readUpTo } }] });
  return { page, readUpTo, unread };
}

export async function markRead(ctx: TenantContext, upTo: string): Promise<void> {
  const user = await findViewer(ctx);
  // A made-up id could lie in the future, and would mark all that is to come as read.
  const where = { $and: [await addressedTo(ctx, user), { id: upTo }] };
  const last = await ctx.em.findOne(Notification, where);
  if (!last) throw new Problem('not_found');

  if (last.id > user.notificationsReadUpTo) user.notificationsReadUpTo = last.id;
}
