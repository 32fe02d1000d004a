import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import { text, timestampSchema } from './fields.ts';
import { notificationKindSchema } from './notifications.ts';
import { queueQuery } from './offices.ts';
import { mentionSchema } from './reports.ts';
import { z } from './zod.ts';

const resultSchema = z
  .enum(['reached', 'no-answer', 'wrong-number', 'given-up'])
  .describe('`reached` ends the call. So does `given-up`, which needs a note');
export type CallResult = z.output<typeof resultSchema>;

const callSchema = z
  .object({
    id: z.uuid(),
    reportId: z.uuid().nullable().describe('Null once the report is erased'),
    report: mentionSchema.nullable().describe('Null while it is deleted'),
    name: z.string().describe('May be empty'),
    phone: z.string().describe('May be empty'),
    otherPhone: z.string().optional().describe('A second number to try'),
    email: z.string().describe('May be empty, or unconfirmed'),
    reason: notificationKindSchema,
    urgent: z.boolean().describe('Its report is'),
    canGiveUp: z.boolean().describe('False for a death that its family would then read of'),
    message: z.string().describe('The news, in the request’s language'),
    attempts: z
      .array(
        z.object({
          result: resultSchema,
          note: z.string(),
          by: z.string(),
          createdAt: timestampSchema,
        }),
      )
      .describe('Oldest first'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Call' });
export type CallView = z.output<typeof callSchema>;

const newAttemptSchema = z.strictObject({
  result: resultSchema,
  note: text(1000).default(''),
  inPerson: z.boolean().optional().describe('With `reached`: they were told face to face'),
});
export type NewAttempt = z.output<typeof newAttemptSchema>;

export const callEndpoints = {
  'GET /calls': {
    summary: 'People who have news and could not be told. Urgent cases first, then the oldest',
    access: 'staff',
    query: queueQuery,
    response: pageOf(callSchema),
  },
  'POST /calls/:id/attempts': {
    summary: 'Record an attempt to call. It also goes into the report’s timeline',
    access: 'staff',
    params: idParams,
    body: newAttemptSchema,
    status: 201,
    response: callSchema,
  },
  'POST /calls/:id/give-back': {
    summary:
      'End a `number-returned` call: it is the same person, so their account gets the report',
    access: 'staff',
    params: idParams,
    body: newAttemptSchema.pick({ note: true }),
  },
} as const satisfies Endpoints;
