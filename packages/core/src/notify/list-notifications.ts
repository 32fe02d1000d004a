import { type FilterQuery, raw } from '@mikro-orm/postgresql';
import { notificationKindSchema, type Page, type PageQuery } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { User } from '../model/account.entities.ts';
import { amongReports } from '../model/find-reports.ts';
import { visibleTo } from '../model/report-visibility.ts';
import { isStaff } from '../model/report.policy.ts';
import { openTo } from '../model/restriction.ts';
import { findViewer } from '../model/users.ts';
import type { TenantContext } from '../platform/context.ts';
import { paginate } from '../platform/db/paginate.ts';
import { addressOf, mutedTopics } from './muted-alerts.ts';
import { FAREWELLS, TOPICS } from './notification-kinds.ts';
import { Notification } from './notification.entity.ts';

async function addressedTo(ctx: TenantContext, user: User): Promise<FilterQuery<Notification>> {
  const muted = await mutedTopics(ctx, addressOf(user, 'app'), 'app');
  const kinds = notificationKindSchema.options.filter((kind) => !muted.includes(TOPICS[kind]));
  const desk = isStaff(ctx.viewer) && !muted.includes('desk') ? [{ recipientId: null }] : [];
  return {
    $and: [
      { $or: [{ recipientId: user.id, kind: kinds }, ...desk] },
      { $or: [{ actorId: null }, { actorId: { $ne: user.id } }] },
      { $or: [{ report: null }, { report: { deletedAt: null } }, { kind: FAREWELLS }] },
      isStaff(ctx.viewer) ? { $or: [{ report: null }, { report: openTo(ctx.viewer) }] } : {},
      // An alert about a stranger's report goes when that report does.
      {
        $or: [
          { kind: { $nin: ['search-matched', 'public-alert'] } },
          { report: amongReports(ctx, visibleTo(ctx.viewer)) },
        ],
      },
    ],
  };
}

/** Staff share the desk's notifications, so what has been read is kept with each reader. */
function unreadBy({ id, notificationsReadUpTo }: User): FilterQuery<Notification> {
  const opened = raw(
    'all(array(select notification_id from notification_reads where user_id = ?))',
    [id],
  );
  return { id: { $gt: notificationsReadUpTo, $ne: opened } };
}

export async function listNotifications(
  ctx: TenantContext,
  query: PageQuery,
): Promise<{ page: Page<Notification>; unreadIds: Set<string>; unread: number }> {
  const user = await findViewer(ctx);
  const mine = await addressedTo(ctx, user);

  const page = await paginate(query, ({ where, ...window }) =>
    ctx.em.find(
      Notification,
      { $and: [mine, where] },
      { ...window, populate: ['report.category'], strategy: 'select-in' },
    ),
  );
  const unreadOnPage = await ctx.em.find(Notification, {
    $and: [{ id: page.items.map(({ id }) => id) }, unreadBy(user)],
  });
  const unread = await ctx.em.count(Notification, { $and: [mine, unreadBy(user)] });
  return { page, unreadIds: new Set(unreadOnPage.map(({ id }) => id)), unread };
}

async function requireAddressed(ctx: TenantContext, user: User, id: string): Promise<void> {
  const where = { $and: [await addressedTo(ctx, user), { id }] };
  if (!(await ctx.em.findOne(Notification, where))) throw new Problem('not_found');
}

export async function markRead(ctx: TenantContext, id: string): Promise<void> {
  const user = await findViewer(ctx);
  await requireAddressed(ctx, user, id);
  await ctx.em.execute(
    'insert into notification_reads (user_id, notification_id) values (?, ?) on conflict do nothing',
    [user.id, id],
  );
}

export async function markReadUpTo(ctx: TenantContext, upTo: string): Promise<void> {
  const user = await findViewer(ctx);
  // A made-up id could lie in the future, and would mark all that is to come as read.
  await requireAddressed(ctx, user, upTo);

  // In SQL, so that of two calls at once the later id stands.
  await ctx.em.nativeUpdate(
    User,
    { id: user.id, notificationsReadUpTo: { $lt: upTo } },
    { notificationsReadUpTo: upTo },
  );
  await ctx.em.execute(
    'delete from notification_reads where user_id = ? and notification_id <= ?',
    [user.id, upTo],
  );
}
