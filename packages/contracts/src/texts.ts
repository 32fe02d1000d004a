import { countryCodes } from './countries.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { phoneTextSchema, requiredText, timestampSchema } from './fields.ts';
import { issue } from './messages.ts';
import { notificationKindSchema } from './notifications.ts';
import { pickUpSchema } from './pick-ups.ts';
import { z } from './zod.ts';

export const textSettingsSchema = z.strictObject({
  countries: z
    .array(
      z
        .string()
        .toUpperCase()
        .refine((code) => countryCodes().some((known) => known === code), issue('invalid')),
    )
    .min(1, issue('required'))
    .max(250)
    .describe('Texts go only to mobile numbers of these. By default, the portal’s own country'),
  dailyBudget: z
    .int()
    .min(0)
    .max(1_000_000)
    .describe('Segments a day, in the portal’s time zone. Sign-in codes may use half'),
});
export type TextSettings = z.output<typeof textSettingsSchema>;

const textingSchema = z.object({
  ...textSettingsSchema.shape,
  codeBudget: z.int().describe('The part of the budget that sign-in codes may use'),
  takesCodes: z.boolean().describe('Today’s budget has room for another sign-in code'),
  usedToday: z.object({ codes: z.int(), news: z.int().describe('With tests') }),
  gateways: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .describe('The gateway plugins that are on. The first carries the texts'),
  outbox: z.boolean().describe('Each text is written to a folder on the server'),
});
export type TextingView = z.output<typeof textingSchema>;

const failureSchema = z.enum([
  'budget',
  'no-gateway',
  'gateway-down',
  'refused',
  'undelivered',
  'unreachable',
  'outdated',
]);
export type TextFailure = z.output<typeof failureSchema>;

const textSchema = z
  .object({
    id: z.uuid(),
    to: z.string().describe('With all but the country and the last three digits masked'),
    purpose: z.enum(['code', 'news', 'test']),
    kind: notificationKindSchema.nullable().describe('Of news'),
    state: z
      .enum(['waiting', 'sending', 'sent', 'delivered', 'failed'])
      .describe('It stays `sending` if the gateway gave no answer, and is never sent again'),
    failure: failureSchema
      .nullable()
      .describe('`unreachable`: its reader stopped texts, or no longer has that number'),
    detail: z.string().describe('What the gateway said. May be empty'),
    gateway: z.string().nullable().describe('Null if only the outbox got it, or nothing yet'),
    segments: z.int(),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Text' });
export type TextView = z.output<typeof textSchema>;

export const testTextSchema = z.strictObject({
  phone: phoneTextSchema.min(1, issue('required')),
  gateway: requiredText(40).optional().describe('Defaults to the one that carries the texts'),
});

const linkKey = requiredText(40).describe('What follows the `#` of the link in a text');

const textLinkSchema = z.object({
  reference: z.string().describe('Of the report that the text was about'),
  path: z.string().nullable().describe('The page with the news, if there is one'),
  needsSignIn: z.boolean(),
  pickUp: pickUpSchema.nullable().describe('As it is now, if the text told of it'),
  publicAlert: z
    .enum(['standing', 'ended'])
    .nullable()
    .describe('As it is now, if the text told of one'),
  to: z.string().describe('The number, masked'),
  stopped: z.boolean().describe('It gets no news by text'),
});
export type TextLinkView = z.output<typeof textLinkSchema>;

export const textEndpoints = {
  'GET /tenant/texts': {
    summary: 'Where texts may go, the daily budget, and how much of it is used',
    access: 'admin',
    response: textingSchema,
  },
  'PUT /tenant/texts': {
    summary: 'Set where texts may go, and the daily budget',
    access: 'admin',
    body: textSettingsSchema,
    response: textingSchema,
  },
  'GET /texts': {
    summary: 'What became of recent texts, newest first. Their words are not kept',
    access: 'admin',
    query: pageQuery,
    response: pageOf(textSchema),
  },
  'GET /texts/:id': {
    summary: 'What became of one text',
    access: 'admin',
    params: idParams,
    response: textSchema,
  },
  'POST /texts/tests': {
    summary: 'Send a test, which counts against the budget',
    access: 'admin',
    body: testTextSchema,
    status: 202,
    response: textSchema,
  },
} as const satisfies Endpoints;

export const textLinkEndpoints = {
  'POST /text-links/open': {
    summary: 'Where the link in a text leads',
    access: 'visitor',
    beforeSignIn: true,
    body: z.strictObject({ key: linkKey }),
    response: textLinkSchema,
  },
  'POST /text-links/stop': {
    summary: 'Stop all news by text to the number that got this link, or start it again',
    access: 'visitor',
    beforeSignIn: true,
    body: z.strictObject({ key: linkKey, stopped: z.boolean().default(true) }),
    response: textLinkSchema,
  },
} as const satisfies Endpoints;
