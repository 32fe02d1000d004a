import type { FilterQuery } from '@mikro-orm/postgresql';
import { fillMessage, notificationEndpoints, type NotificationView } from '@reunion/contracts';
import { implement, Problem, type Route, type Viewer } from '@reunion/plugin-sdk/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { findViewer } from '../accounts/users.ts';
import { isStaff } from '../reports/report.policy.ts';
import { presentMention } from '../reports/report.presenter.ts';
import { NOTIFICATION_TEXTS } from './notification-texts.ts';
import { Notification } from './notification.entity.ts';

function addressedTo(viewer: Viewer): FilterQuery<Notification> {
  const { userId } = viewer;
  return {
    $and: [
      { $or: [{ recipientId: userId }, ...(isStaff(viewer) ? [{ recipientId: null }] : [])] },
      { $or: [{ actorId: null }, { actorId: { $ne: userId } }] },
      { $or: [{ report: null }, { report: { deletedAt: null } }] },
    ],
  };
}

function presentNotification(
  scope: RequestScope,
  notification: Notification,
  readUpTo: string,
): NotificationView {
  const { id, kind, createdAt } = notification;
  const report = presentMention(scope, notification.report);
  const message = fillMessage(NOTIFICATION_TEXTS[scope.client.language][kind], {
    report: report ? report.title || report.reference : '',
  });
  return { id, kind, message, report, unread: id > readUpTo, createdAt: createdAt.toISOString() };
}

export const notificationRoutes: Route<RequestScope>[] = implement(notificationEndpoints, {
  'GET /notifications': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const { notificationsReadUpTo: readUpTo } = await findViewer(ctx);
      const mine = (where: FilterQuery<Notification>): FilterQuery<Notification> => ({
        $and: [addressedTo(ctx.viewer), where],
      });
      const page = await paginate(query, ({ where, ...window }) =>
        ctx.em.find(Notification, mine(where), {
          ...window,
          populate: ['report.category', 'report.photos'],
          strategy: 'select-in',
        }),
      );
      return {
        ...mapPage(page, (notification) => presentNotification(scope, notification, readUpTo)),
        unread: await ctx.em.count(Notification, mine({ id: { $gt: readUpTo } })),
      };
    }),

  'POST /notifications/read': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      // A made-up id could lie in the future, and would mark all that is to come as read.
      const where = { $and: [addressedTo(ctx.viewer), { id: body.upTo }] };
      const last = await ctx.em.findOne(Notification, where);
      if (!last) throw new Problem('not_found');

      const user = await findViewer(ctx);
      if (last.id > user.notificationsReadUpTo) user.notificationsReadUpTo = last.id;
    }),
});
