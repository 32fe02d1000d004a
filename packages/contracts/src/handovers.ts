import { subjectSchema } from './categories.ts';
import { reportIdsSchema } from './custody.ts';
import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import { requiredText, text, timestampSchema } from './fields.ts';
import { MAX_BATCH } from './limits.ts';
import { queueQuery } from './offices.ts';
import { pickUpSchema } from './pick-ups.ts';
import { mentionSchema, reportSchema } from './reports.ts';
import { seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

export const PICK_UP_CODE_LENGTH = 6;

const guardianCheckSchema = z.strictObject({
  relationship: requiredText(100).describe('Of the receiver to the child'),
  evidence: requiredText(1000).describe('How staff made sure of it'),
});
export type GuardianCheck = z.output<typeof guardianCheckSchema>;

export const handoverMethodSchema = z.enum(['collection', 'proxy', 'courier']);
export type HandoverMethod = z.output<typeof handoverMethodSchema>;

/** What each way of returning a thing must record, besides who gets it. */
export const HANDOVER_DETAILS = {
  collection: [],
  proxy: ['onBehalfOf', 'authorityCheck'],
  courier: ['carrier', 'trackingNumber'],
} as const;

const partIdsSchema = reportIdsSchema(0, MAX_BATCH).default([]);

export const newHandoverSchema = z.strictObject({
  method: handoverMethodSchema.default('collection').describe('The others are for staff'),
  receiverName: requiredText(200, 'your_name_required').describe('For a courier, the addressee'),
  code: text(20)
    .default('')
    .describe('Required if a claim was approved, except for a courier. Spaces are ignored'),
  codeLost: z.boolean().default(false).describe('Staff check the claimant’s identity in its place'),
  identityCheck: text(500).default('').describe('How they proved who they are. Else required'),
  guardianCheck: guardianCheckSchema.optional(),
  onBehalfOf: text(200).default('').describe('Required for a proxy: the owner’s name'),
  authorityCheck: text(500).default('').describe('Required for a proxy: how they showed it'),
  carrier: text(80).default('').describe('Required for a courier'),
  trackingNumber: text(60).default('').describe('Required for a courier'),
  withContainer: z
    .boolean()
    .default(false)
    .describe('Also hand over what it is in, and all in that'),
  sameOwnerIds: partIdsSchema.describe('Awaited things that staff know to be this owner’s too'),
  takeOutIds: partIdsSchema.describe('Contents that stay behind, on the same shelf'),
});
export type NewHandover = z.output<typeof newHandoverSchema>;

const receiptSchema = z
  .object({
    id: z.uuid(),
    reference: z.string(),
    title: z.string().describe('For staff, from the matched report if the found one has no name'),
    subject: subjectSchema,
    lostReference: z.string().nullable().describe('Of the report that closed with it'),
    method: handoverMethodSchema,
    receiverName: z.string(),
    onBehalfOf: z.string(),
    authorityCheck: z.string(),
    carrier: z.string(),
    trackingNumber: z.string(),
    office: z.object({ name: z.string(), address: z.string() }).nullable(),
    alongWith: z.array(mentionSchema).describe('What went in the same handover, such as contents'),
    againstCode: z.boolean(),
    identityCheck: z.string(),
    guardianCheck: guardianCheckSchema.nullable(),
    handedOverBy: z.string().describe('Empty once that account is deleted'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Receipt' });
export type ReceiptView = z.output<typeof receiptSchema>;

const partSchema = z.object({
  ...mentionSchema.shape,
  version: z.int(),
  awaitedBy: z
    .enum(['nobody', 'same-owner', 'someone-else'])
    .describe(
      'By an approved claim or a confirmed match. Not known to be the same is someone else',
    ),
  expectedName: z.string(),
  openClaims: z.int().describe('Undecided claims of others, which end if it is handed over'),
});
export type HandoverPart = z.output<typeof partSchema>;

const handoverSchema = z.object({
  canHandOver: z
    .boolean()
    .describe('Staff can. A finder can, against a code, what they still keep'),
  needsCode: z.boolean(),
  needsGuardianCheck: z.boolean(),
  expectedName: z.string().describe('The claimant, or for staff the other report’s contact'),
  container: partSchema.nullable().describe('For staff: what it is in'),
  contents: z.array(partSchema).describe('For staff: what is in it, or else in its container'),
  pickUp: pickUpSchema.nullable().describe('For a loss with a confirmed match'),
  receipt: receiptSchema
    .nullable()
    .describe('The latest, also after a reopening. For staff, and for whoever handed it over'),
  earlierReceipts: z.array(receiptSchema).describe('Newest first'),
});
export type HandoverView = z.output<typeof handoverSchema>;

const dueHandoverSchema = z.object({
  id: z.uuid().describe('Of the found report'),
  found: reportSchema,
  lost: reportSchema.nullable().describe('Its confirmed match'),
  matchId: z.uuid().nullable(),
  claimId: z.uuid().nullable().describe('Its approved claim'),
  expectedName: z.string(),
});
export type DueHandoverView = z.output<typeof dueHandoverSchema>;

export const handoverEndpoints = {
  'GET /due-handovers': {
    summary: 'Open found reports with an approved claim or a confirmed match, oldest first',
    access: 'staff',
    query: queueQuery,
    response: pageOf(dueHandoverSchema),
  },
  'GET /reports/:id/handover': {
    summary: 'What the handover of a found report needs, or its receipt',
    access: 'user',
    params: idParams,
    response: handoverSchema,
  },
  'POST /reports/:id/handover': {
    summary: 'Hand over what was found. Closes the report, and its confirmed match',
    access: 'user',
    params: idParams,
    headers: seenVersionsHeader,
    body: newHandoverSchema,
    status: 201,
    response: receiptSchema,
  },
} as const satisfies Endpoints;
