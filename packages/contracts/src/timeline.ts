import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { requiredText, timestampSchema } from './fields.ts';
import { mentionSchema, outcomeSchema } from './reports.ts';
import { z } from './zod.ts';

/** What a report's own reporter sees of its history. */
export const SHARED_HAPPENINGS = [
  'posted',
  'edited',
  'pending',
  'opened',
  'hidden',
  'expired',
  'resolved',
  'deleted',
  'restored',
  'merged',
  'unmerged',
  'handed-over',
] as const;

/** The log of contact with a report's own people. */
export const CONTACT_HAPPENINGS = [
  'call-reached',
  'call-no-answer',
  'call-wrong-number',
  'call-given-up',
  'told-in-person',
  'family-phoned',
  'family-met',
  'family-written',
] as const;

const happeningSchema = z.enum([
  ...SHARED_HAPPENINGS,
  'stored',
  'took-in-duplicate',
  'match-confirmed',
  'match-rejected',
  'match-ended',
  'tip-received',
  'claim-received',
  'claim-approved',
  'claim-rejected',
  'claim-reopened',
  ...CONTACT_HAPPENINGS,
  'marked-urgent',
  'no-longer-urgent',
  'taken',
  'assigned',
  'unassigned',
  'next-action-set',
  'next-action-done',
  'restricted',
  'unrestricted',
  'alert-raised',
  'alert-ended',
  'sighting-received',
  'death-recorded',
  'death-taken-back',
  'referral-sent',
  'referral-received',
  'partner-confirmed',
  'partner-rejected',
  'partner-ended',
  'flagged',
  'note',
]);
export type Happening = z.output<typeof happeningSchema>;

const entrySchema = z.object({
  id: z.uuid(),
  kind: happeningSchema.describe('Those from `stored` on are for staff'),
  outcome: outcomeSchema.nullable().describe('Of `resolved`'),
  text: z
    .string()
    .describe('A note, a shelf, why it was hidden, a next action, or a partner’s name'),
  actor: z.string().nullable().describe('Who did it. Staff only'),
  other: mentionSchema.nullable().describe('The matched or merged report. Staff only'),
  createdAt: timestampSchema,
});
export type TimelineEntryView = z.output<typeof entrySchema>;

const newNoteSchema = z.strictObject({ text: requiredText(5000) });

const newContactSchema = z.strictObject({
  way: z.enum(['phoned', 'met', 'written']),
  text: requiredText(5000).describe('With whom, and what was said'),
});

export const timelineEndpoints = {
  'GET /reports/:id/timeline': {
    summary: 'What has happened to a report that I may edit, newest first',
    access: 'user',
    params: idParams,
    query: pageQuery.extend({
      contacts: z.stringbool().optional().describe('Only the log of contact with its people'),
    }),
    response: pageOf(entrySchema),
  },
  'POST /reports/:id/contacts': {
    summary: 'Log a contact with the family. Only staff read it',
    access: 'staff',
    params: idParams,
    body: newContactSchema,
    status: 201,
    response: entrySchema,
  },
  'POST /reports/:id/notes': {
    summary: 'Add a note that only staff read',
    access: 'staff',
    params: idParams,
    body: newNoteSchema,
    status: 201,
    response: entrySchema,
  },
} as const satisfies Endpoints;
