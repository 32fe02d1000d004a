import { type Endpoints, idParams, pageOf, pageQuery, sortQuery } from './endpoint.ts';
import { emailSchema, requiredText, text, timestampSchema } from './fields.ts';
import { z } from './zod.ts';

/** Null if the record is not about a report, or the viewer can no longer see that report. */
const aboutReport = z.object({ id: z.uuid(), reference: z.string(), title: z.string() }).nullable();

export const newMessageSchema = z.object({
  name: requiredText(200, 'your_name_required'),
  email: emailSchema,
  phone: text(40).default(''),
  text: requiredText(5000, 'message_required'),
  reportId: z.uuid().optional().describe('The report that it is about'),
});
export type NewMessage = z.output<typeof newMessageSchema>;

const forwardedMessageSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  text: z.string(),
  report: aboutReport,
  createdAt: timestampSchema,
});
export type ForwardedMessageView = z.output<typeof forwardedMessageSchema>;

const messageSchema = forwardedMessageSchema.extend({
  email: z.string(),
  phone: z.string(),
  forwardedAt: timestampSchema.nullable(),
  canForward: z.boolean().describe('Its report has a reporter who has not been given it yet'),
});
export type MessageView = z.output<typeof messageSchema>;

const messageQuery = pageQuery.extend({
  q: text(200).optional(),
  ...sortQuery(z.enum(['createdAt', 'name', 'email'])),
});
export type MessageQuery = z.output<typeof messageQuery>;

export const messageEndpoints = {
  'POST /messages': {
    summary: 'Write to the portal’s staff, in general or about a report',
    access: 'visitor',
    body: newMessageSchema,
    status: 201,
    response: z.object({ id: z.uuid() }),
  },
  'GET /messages': {
    summary: 'The messages that the portal has received',
    access: 'staff',
    query: messageQuery,
    response: pageOf(messageSchema),
  },
  'POST /messages/:id/forward': {
    summary: 'Give a message to the reporter of its report, without the sender’s e-mail and phone',
    access: 'staff',
    params: idParams,
    response: messageSchema,
  },
  'DELETE /messages/:id': { summary: 'Delete a message', access: 'staff', params: idParams },
  'GET /me/messages': {
    summary: 'The messages about my reports that staff have passed on',
    access: 'user',
    query: pageQuery,
    response: pageOf(forwardedMessageSchema),
  },
} as const satisfies Endpoints;

const notificationSchema = z.object({
  id: z.uuid(),
  kind: z
    .enum([
      'report-posted',
      'report-needs-review',
      'message-received',
      'report-published',
      'report-hidden',
      'report-resolved',
      'message-forwarded',
    ])
    .describe('The first three are for staff, and the others for a reporter'),
  message: z.string().describe('One sentence, in the request’s language'),
  report: aboutReport,
  unread: z.boolean(),
  createdAt: timestampSchema,
});
export type NotificationView = z.output<typeof notificationSchema>;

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
} as const satisfies Endpoints;
