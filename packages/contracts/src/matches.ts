import { subjectSchema } from './categories.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { queueQuery } from './offices.ts';
import { pickUpSchema } from './pick-ups.ts';
import { mentionSchema, reportSchema } from './reports.ts';
import { seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

export const bandSchema = z.enum(['strong', 'possible', 'weak']);
export type Band = z.output<typeof bandSchema>;

/** How alike two reports are, judged only by values that the viewer may see. */
export const likenessSchema = z.object({
  score: z.number().describe('From 0 to 1'),
  band: bandSchema,
  reasons: z.array(z.string()).describe('What agrees, in the request’s language'),
  doubts: z.array(z.string()).describe('What does not'),
});
export type Likeness = z.output<typeof likenessSchema>;

const stateSchema = z.enum(['suggested', 'confirmed', 'rejected']);
export type MatchState = z.output<typeof stateSchema>;

const matchSchema = likenessSchema
  .extend({
    id: z.uuid(),
    state: stateSchema,
    own: mentionSchema.describe('The report that it is a match for'),
    reportId: z.uuid().describe('The other report'),
    report: reportSchema.nullable().describe('Null if staff confirmed one that is not published'),
    canReject: z.boolean(),
    pickUp: pickUpSchema.nullable().describe('For the loss of a confirmed match'),
  })
  .meta({ id: 'Match' });
export type MatchView = z.output<typeof matchSchema>;

const pairSchema = likenessSchema
  .extend({ id: z.uuid(), state: stateSchema, lost: reportSchema, found: reportSchema })
  .meta({ id: 'Pair' });
export type PairView = z.output<typeof pairSchema>;

const pairQuery = queueQuery.extend({
  state: stateSchema.default('suggested'),
  subject: subjectSchema.optional(),
});
export type PairQuery = z.output<typeof pairQuery>;

export const confirmationSchema = z.strictObject({
  declinesContact: z
    .boolean()
    .default(false)
    .describe('An adult was located and wants no contact. Closes both reports, and shows neither'),
});
export type Confirmation = z.output<typeof confirmationSchema>;

export const matchEndpoints = {
  'GET /reports/:id/matches': {
    summary: 'The matches of a report that I may edit, best first',
    access: 'user',
    params: idParams,
    query: pageQuery,
    response: pageOf(matchSchema),
  },
  'GET /me/matches': {
    summary: 'The matches of all my open reports, best first',
    access: 'user',
    query: pageQuery,
    response: pageOf(matchSchema),
  },
  'GET /matches': {
    summary: 'Pairs of reports that are still open, best first. Weak suggestions are left out',
    access: 'staff',
    query: pairQuery,
    response: pageOf(pairSchema),
  },
  'POST /matches': {
    summary: 'Confirm a pair, whether or not it was suggested',
    access: 'staff',
    headers: seenVersionsHeader,
    body: confirmationSchema.extend({ lostId: z.uuid(), foundId: z.uuid() }),
    status: 201,
    response: pairSchema,
  },
  'POST /matches/:id/confirm': {
    summary: 'Confirm a match, and tell both reporters',
    access: 'staff',
    params: idParams,
    headers: seenVersionsHeader,
    body: confirmationSchema,
    response: pairSchema,
  },
  'POST /matches/:id/reject': {
    summary: 'Reject a match, so that it is not suggested again',
    access: 'user',
    params: idParams,
    headers: seenVersionsHeader,
  },
  'POST /matches/:id/reopen': {
    summary: 'Undo the rejection of a match',
    access: 'staff',
    params: idParams,
    response: pairSchema,
  },
} as const satisfies Endpoints;
