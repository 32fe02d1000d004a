import {
  type AlertTopic,
  alertTopicSchema,
  type AlertView,
  fillMessage,
  notificationEndpoints,
  type NotificationView,
  type Page,
} from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { isStaff } from '../model/report.policy.ts';
import { presentMention } from '../model/report.presenter.ts';
import { findViewer } from '../model/users.ts';
import { type TenantContext, transaction } from '../platform/context.ts';
import { mapPage } from '../platform/db/paginate.ts';
import type { RequestScope } from '../platform/http/client.ts';
import { listNotifications, markRead, markReadUpTo } from './list-notifications.ts';
import { addressOf, type Channel, mutedTopics, setAlert, unsubscribe } from './muted-alerts.ts';
import { pathOf } from './notification-kinds.ts';
import type { Notification } from './notification.entity.ts';
import { NEWS_TEXTS } from './texts/news-texts.ts';

function presentNotification(
  scope: RequestScope,
  notification: Notification,
  unread: boolean,
): NotificationView {
  const { id, kind, createdAt } = notification;
  const report = presentMention(scope, notification.report);
  const message = fillMessage(NEWS_TEXTS[scope.client.language].headlines[kind], {
    report: report?.title || (notification.report?.reference ?? notification.reference),
  });
  const path = pathOf(notification);
  return {
    id,
    kind,
    message,
    report,
    path,
    unread,
    createdAt: createdAt.toISOString(),
  };
}

async function listAlerts(ctx: TenantContext): Promise<Page<AlertView>> {
  const user = await findViewer(ctx);
  const muted = (channel: Channel): Promise<AlertTopic[]> =>
    mutedTopics(ctx, addressOf(user, channel), channel);
  const [app, mail, text] = [await muted('app'), await muted('mail'), await muted('text')];
  const items = alertTopicSchema.options
    .filter((topic) => !['desk', 'urgent'].includes(topic) || isStaff(ctx.viewer))
    .map((topic) => ({
      topic,
      app: !app.includes(topic),
      mail: !mail.includes(topic),
      text: user.phone ? !text.includes(topic) : undefined,
    }));
  return { items, nextCursor: null };
}

export const notificationRoutes: Route<RequestScope>[] = implement(notificationEndpoints, {
  'GET /notifications': async (scope, { query }) => {
    const { page, unreadIds, unread } = await transaction(scope, (ctx) =>
      listNotifications(ctx, query),
    );
    return {
      ...mapPage(page, (each) => presentNotification(scope, each, unreadIds.has(each.id))),
      unread,
    };
  },

  'POST /notifications/read': (scope, { body }) =>
    transaction(scope, (ctx) => markReadUpTo(ctx, body.upTo)),

  'POST /notifications/:id/read': (scope, { params }) =>
    transaction(scope, (ctx) => markRead(ctx, params.id)),

  'GET /me/alerts': (scope) => transaction(scope, listAlerts),

  'PATCH /me/alerts': (scope, { body }) =>
    transaction(scope, async (ctx) => {
      const user = await findViewer(ctx);
      for (const channel of ['app', 'mail', 'text'] as const) {
        const on = body[channel];
        if (on !== undefined)
          await setAlert(ctx, addressOf(user, channel), { channel, topic: body.topic, on });
      }
      return listAlerts(ctx);
    }),

  'POST /alerts/unsubscribe': async (scope, { query }) => ({
    topic: await transaction(scope, (ctx) => unsubscribe(ctx, query.token)),
  }),
});
