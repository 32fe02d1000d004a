import type { Endpoints } from './endpoint.ts';
import { notificationKindSchema } from './notifications.ts';
import { statusSchema } from './report-query.ts';
import { mentionSchema, outcomeSchema } from './reports.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

const reportId = z.uuid();

const intentSchema = z.discriminatedUnion('action', [
  z.strictObject({
    action: z.enum(['publish', 'hide', 'reopen', 'unmerge', 'delete', 'restore', 'erase']),
    reportId,
  }),
  z.strictObject({ action: z.literal('resolve'), reportId, outcome: outcomeSchema }),
  z.strictObject({ action: z.literal('merge'), reportId, intoId: reportId }),
  z.strictObject({
    action: z.literal('confirm-match'),
    lostId: reportId,
    foundId: reportId,
    declinesContact: z.boolean().default(false),
  }),
  z.strictObject({ action: z.literal('reject-match'), matchId: z.uuid() }),
  z.strictObject({ action: z.enum(['approve-claim', 'reject-claim']), claimId: z.uuid() }),
  z.strictObject({ action: z.literal('uphold-flag'), flagId: z.uuid() }),
  z.strictObject({ action: z.literal('erase-account'), userId: z.uuid() }),
]);
export type Intent = z.output<typeof intentSchema>;

const channelSchema = z
  .enum(['app', 'mail', 'text', 'call'])
  .describe('`call`: staff will have to call');
export type NewsChannel = z.output<typeof channelSchema>;

const consequencesSchema = z
  .object({
    reports: z
      .array(
        z.object({
          report: mentionSchema,
          status: z.enum([...statusSchema.options, 'merged', 'deleted', 'erased']),
          outcome: outcomeSchema.nullable(),
          audience: z.enum(AUDIENCES).describe('Who will see it besides its reporter'),
        }),
      )
      .describe('Each report whose standing changes, as it will be'),
    claims: z
      .array(z.object({ name: z.string(), hasPickUpCode: z.boolean() }))
      .describe('The claims that end'),
    matches: z
      .array(
        z.object({
          lost: mentionSchema.nullable(),
          found: mentionSchema.nullable(),
          state: z.enum(['confirmed', 'ended']),
          claimant: z
            .string()
            .nullable()
            .describe('A claimant who is taken to be the walk-in behind `lost`'),
        }),
      )
      .describe(
        'The confirmed matches that begin or end, or that a claim joins. A report that I cannot see is null',
      ),
    told: z
      .array(
        z.object({
          role: z.enum(['owner', 'finder', 'claimant']).describe('An owner reported a loss'),
          name: z.string().describe('Staff only. May be empty'),
          kind: notificationKindSchema,
          channels: z
            .array(channelSchema)
            .nullable()
            .describe('Staff only. Empty if nobody can be told'),
        }),
      )
      .describe('Who has news, and how it reaches them'),
  })
  .meta({ id: 'Consequences' });
export type ConsequencesView = z.output<typeof consequencesSchema>;

export const dryRunEndpoints = {
  'POST /dry-runs': {
    summary:
      'What a decision would bring about. It changes nothing, and is refused as the decision would be',
    access: 'user',
    body: intentSchema,
    response: consequencesSchema,
  },
} as const satisfies Endpoints;
