import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { callbackPhoneSchema, emailSchema, requiredText, text, timestampSchema } from './fields.ts';
import { issue } from './messages.ts';
import { deskQuery } from './offices.ts';
import { pickUpSchema } from './pick-ups.ts';
import { mentionSchema, reportSchema } from './reports.ts';
import { idempotencyHeader, seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

const kindSchema = z.enum(['tip', 'claim']);
export type ConversationKind = z.output<typeof kindSchema>;

const stateSchema = z
  .enum(['open', 'approved', 'rejected', 'collected', 'closed'])
  .describe('A tip is only ever open or closed');
export type ConversationState = z.output<typeof stateSchema>;

const sideSchema = z
  .enum(['sender', 'reporter', 'staff'])
  .describe('The sender began it. The reporter is whoever the report belongs to');
export type Side = z.output<typeof sideSchema>;

const holdSchema = z.enum(['link', 'address', 'money', 'volume']);
export type HoldReason = z.output<typeof holdSchema>;

const relayedMessageSchema = z.object({
  id: z.uuid(),
  from: sideSchema,
  text: z.string(),
  state: z
    .enum(['delivered', 'held', 'discarded'])
    .describe('Only its author and staff see one that is not delivered'),
  heldFor: holdSchema.nullable().describe('Staff only'),
  createdAt: timestampSchema,
});
export type RelayedMessageView = z.output<typeof relayedMessageSchema>;

const claimCheckSchema = z.object({
  key: z.string().describe('Of the property. `money` also stands for an amount in the description'),
  result: z.enum(['same', 'partly', 'different', 'absent']),
  words: z.array(z.string()).describe('The amounts that the claim names, or the contents’ words'),
});
export type ClaimCheck = z.output<typeof claimCheckSchema>;

const conversationSchema = z
  .object({
    id: z.uuid(),
    kind: kindSchema,
    state: stateSchema,
    side: sideSchema.describe('The viewer’s'),
    reference: z.string().describe('Of the report'),
    report: reportSchema.nullable().describe('Null once the viewer can no longer see it'),
    lostReport: mentionSchema.nullable().describe('The claimant’s own report, if they named one'),
    withStaff: z.boolean().describe('Staff answer it, and the reporter has no part in it'),
    sender: z.object({
      name: z.string().describe('May be empty'),
      email: z.string().optional().describe('Staff only'),
      phone: z.string().optional().describe('Staff only'),
    }),
    messages: z.array(relayedMessageSchema).describe('Oldest first. A claim’s first is its proof'),
    pickUpCode: z.string().nullable().describe('For the claimant alone, while it is approved'),
    pickUp: pickUpSchema.nullable().describe('For the claimant alone, from the approval on'),
    checks: z
      .array(claimCheckSchema)
      .describe('How a claim compares with the private details. Empty but for whoever decides it'),
    canReply: z.boolean(),
    canDecide: z.boolean(),
    canClose: z.boolean(),
    canReopen: z.boolean().describe('A rejected claim, which can also be approved after all'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Conversation' });
export type ConversationView = z.output<typeof conversationSchema>;

const messageText = requiredText(2000, 'message_required');

export const newTipSchema = z.strictObject({
  text: messageText,
  name: text(200).default(''),
  email: z
    .union([z.literal(''), emailSchema])
    .default('')
    .describe('Hears of replies. An account’s own address is used in its place'),
  phone: callbackPhoneSchema.default('').describe('For staff'),
});
export type NewTip = z.output<typeof newTipSchema>;

export const newClaimSchema = z.strictObject({
  // Anyone can try a number in the search, so a number alone proves nothing.
  proof: requiredText(2000, 'proof_required').refine(
    (proof) => (proof.match(/\p{L}/gu) ?? []).length >= 10,
    issue('proof_required'),
  ),
  name: text(201).optional().describe('Defaults to the account’s, but a phone may be shared'),
  lostReportId: z.uuid().optional().describe('My own report of the loss, which closes with it'),
});
export type NewClaim = z.output<typeof newClaimSchema>;

const replySchema = z.strictObject({ text: messageText });

const decisionSchema = z.strictObject({
  approve: z.boolean(),
  text: text(2000).default('').describe('A message to the claimant, such as where to come'),
});
export type ClaimDecision = z.output<typeof decisionSchema>;

const conversationQuery = pageQuery.extend({
  kind: kindSchema.optional(),
  reportId: z.uuid().optional(),
});
export type ConversationQuery = z.output<typeof conversationQuery>;

const withKey = z.object({
  'access-key': text(200).optional().describe('Lets in someone who has no account'),
});

export const conversationEndpoints = {
  'POST /reports/:id/tips': {
    summary: 'Write about an open report: “I have seen this person”, “I found this”, or a question',
    access: 'visitor',
    params: idParams,
    headers: idempotencyHeader,
    body: newTipSchema,
    status: 201,
    response: z.object({
      id: z.uuid(),
      accessKey: z.string(),
      held: z.boolean().describe('Staff will read it before it is passed on'),
    }),
  },
  'POST /reports/:id/claims': {
    summary: 'Claim a found document or item: “This is mine”',
    access: 'user',
    params: idParams,
    body: newClaimSchema,
    status: 201,
    response: conversationSchema,
  },
  'GET /me/conversations': {
    summary: 'The tips and claims that I sent or received, newest first',
    access: 'user',
    query: conversationQuery,
    response: pageOf(conversationSchema),
  },
  'GET /conversations': {
    summary: 'All tips and claims, newest first',
    access: 'staff',
    query: conversationQuery.extend({
      ...deskQuery.shape,
      waiting: z.stringbool().optional().describe('Only those that wait for staff, oldest first'),
    }),
    response: pageOf(conversationSchema),
  },
  'GET /conversations/:id': {
    summary: 'One tip or claim, with its messages',
    access: 'visitor',
    beforeSignIn: true,
    params: idParams,
    headers: withKey,
    response: conversationSchema,
  },
  'POST /conversations/:id/messages': {
    summary: 'Reply. Neither side is given the other’s address',
    access: 'visitor',
    beforeSignIn: true,
    params: idParams,
    headers: withKey,
    body: replySchema,
    status: 201,
    response: conversationSchema,
  },
  'POST /conversations/:id/close': {
    summary: 'End a conversation, or withdraw my claim',
    access: 'visitor',
    beforeSignIn: true,
    params: idParams,
    headers: withKey,
    response: conversationSchema,
  },
  'POST /conversations/:id/decision': {
    summary: 'Approve a claim, which gives the claimant a pick-up code, or reject it',
    access: 'user',
    params: idParams,
    headers: seenVersionsHeader,
    body: decisionSchema,
    response: conversationSchema,
  },
  'POST /conversations/:id/reopen': {
    summary: 'Take up a rejected claim again, as if it had not been decided',
    access: 'user',
    params: idParams,
    headers: seenVersionsHeader,
    response: conversationSchema,
  },
  'POST /held-messages/:id/release': {
    summary: 'Pass a held message on',
    access: 'staff',
    params: idParams,
    response: conversationSchema,
  },
  'POST /held-messages/:id/discard': {
    summary: 'Keep a held message from its recipient for good',
    access: 'staff',
    params: idParams,
    response: conversationSchema,
  },
} as const satisfies Endpoints;
