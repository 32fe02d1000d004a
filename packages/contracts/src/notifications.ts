import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { requiredText, timestampSchema } from './fields.ts';
import { mentionSchema } from './reports.ts';
import { z } from './zod.ts';

export const notificationKindSchema = z.enum([
  'report-posted',
  'report-needs-review',
  'report-flagged',
  'message-received',
  'message-held',
  'match-needs-review',
  'call-due',
  'match-ended',
  'report-published',
  'report-accepted',
  'report-hidden',
  'report-deleted',
  'report-resolved',
  'report-reopened',
  'report-expiring',
  'report-expired',
  'report-merged',
  'report-unmerged',
  'person-located',
  'match-suggested',
  'match-confirmed',
  'match-moved',
  'match-sent',
  'match-with-proxy',
  'match-withdrawn',
  'match-closed',
  'tip-received',
  'reply-received',
  'claim-received',
  'claim-approved',
  'claim-moved',
  'claim-sent',
  'claim-with-proxy',
  'claim-rejected',
  'claim-reopened',
  'claim-withdrawn',
  'claim-ended',
  'handover-due',
  'owner-found',
  'number-returned',
  'search-matched',
  'case-urgent',
  'case-assigned',
  'public-alert',
  'public-alert-ended',
  'person-deceased',
  'death-corrected',
  'family-call-due',
  'partner-matched',
  'referral-received',
  'partner-confirmed',
]);
export type NotificationKind = z.output<typeof notificationKindSchema>;

const notificationSchema = z.object({
  id: z.uuid(),
  kind: notificationKindSchema,
  message: z.string().describe('One sentence, in the request’s language'),
  report: mentionSchema.nullable().describe('Null unless the reader can still see it'),
  path: z.string().describe('The page that it leads to'),
  unread: z.boolean(),
  createdAt: timestampSchema,
});
export type NotificationView = z.output<typeof notificationSchema>;

/** Every notification belongs to one of these, and each can be turned off. `urgent` and `desk` are for staff. */
export const alertTopicSchema = z.enum([
  'matches',
  'messages',
  'claims',
  'reports',
  'searches',
  'public-alerts',
  'urgent',
  'desk',
]);
export type AlertTopic = z.output<typeof alertTopicSchema>;

const alertSchema = z.strictObject({
  topic: alertTopicSchema,
  app: z.boolean(),
  mail: z.boolean(),
  text: z
    .boolean()
    .optional()
    .describe('For an account with a number. Saved searches and the desk are never texted'),
});
export type AlertView = z.output<typeof alertSchema>;

export const notificationEndpoints = {
  'GET /notifications': {
    summary: 'What others have done that concerns me, newest first',
    access: 'user',
    query: pageQuery,
    response: pageOf(notificationSchema).extend({ unread: z.int() }),
  },
  'POST /notifications/read': {
    summary: 'Mark a notification, and all before it, as read',
    access: 'user',
    body: z.object({ upTo: z.uuid() }),
  },
  'POST /notifications/:id/read': {
    summary: 'Mark one notification as read, for me alone',
    access: 'user',
    params: idParams,
  },
  'GET /me/alerts': {
    summary: 'Which alerts I get, in the app, by mail and by text',
    access: 'user',
    response: pageOf(alertSchema),
  },
  'PATCH /me/alerts': {
    summary: 'Turn one kind of alert on or off',
    access: 'user',
    body: alertSchema.partial({ app: true, mail: true }),
    response: pageOf(alertSchema),
  },
  'POST /alerts/unsubscribe': {
    summary: 'Stop one kind of mail, with the token at its foot. Serves RFC 8058’s one click',
    access: 'visitor',
    beforeSignIn: true,
    query: z.object({ token: requiredText(200) }),
    response: z.object({ topic: alertTopicSchema }),
  },
} as const satisfies Endpoints;
