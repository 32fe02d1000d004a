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
  'call-reached',
  'call-no-answer',
  'call-wrong-number',
  'call-given-up',
  'flagged',
  'note',
]);
export type Happening = z.output<typeof happeningSchema>;

const entrySchema = z.object({
  id: z.uuid(),
  kind: happeningSchema.describe('Those from `stored` on are for staff'),
  outcome: outcomeSchema.nullable().describe('Of `resolved`'),
  text: z.string().describe('A note, where it was stored, or why it was hidden'),
  actor: z.string().nullable().describe('Who did it. Staff only'),
  other: mentionSchema.nullable().describe('The matched or merged report. Staff only'),
  createdAt: timestampSchema,
});
export type TimelineEntryView = z.output<typeof entrySchema>;

export const newNoteSchema = z.strictObject({ text: requiredText(5000) });

export const timelineEndpoints = {
  'GET /reports/:id/timeline': {
    summary: 'What has happened to a report that I may edit, newest first',
    access: 'user',
    params: idParams,
    query: pageQuery,
    response: pageOf(entrySchema),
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
