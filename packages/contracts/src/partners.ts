import { propertyDefinitionSchema } from './categories.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { text, timestampSchema } from './fields.ts';
import { MAX_PHOTOS_PER_REPORT } from './limits.ts';
import { confirmationSchema, likenessSchema } from './matches.ts';
import { propertyValueSchema } from './property-values.ts';
import { conditionSchema, reportSchema } from './reports.ts';
import { attachmentSchema } from './sightings.ts';
import { slugSchema } from './subdomains.ts';
import { ifMatchHeader, seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

export const MOST_PARTNERS = 50;

export const sharedSubjectSchema = z.enum(['person', 'document']);
export type SharedSubject = z.output<typeof sharedSubjectSchema>;

const partnershipSchema = z
  .object({
    slug: z.string(),
    name: z.string(),
    state: z.enum(['waiting', 'active']).describe('`waiting` until both have asked for a subject'),
    subjects: z.array(sharedSubjectSchema).describe('What this portal has asked to match'),
    agreed: z.array(sharedSubjectSchema).describe('What both have'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Partnership' });
export type PartnershipView = z.output<typeof partnershipSchema>;

const newPartnershipSchema = z.strictObject({
  slug: slugSchema,
  subjects: z.array(sharedSubjectSchema).min(1).max(2).default(['person', 'document']),
});
export type NewPartnership = z.output<typeof newPartnershipSchema>;

/** What a referral can pass besides properties, which are named `properties.<key>`. */
export const REFERRAL_FIELDS = ['occurredOn', 'place', 'comment', 'condition', 'facility'] as const;

const referredSchema = z.object({
  reference: z.string(),
  occurredOn: z.iso.date().optional(),
  occurredTime: z.string().nullable().optional(),
  place: z.array(z.string()).optional(),
  comment: z.string().optional(),
  condition: conditionSchema.nullable().optional(),
  facility: z.string().optional(),
  properties: z.array(
    z.object({ definition: propertyDefinitionSchema, value: propertyValueSchema }),
  ),
});
export type Referred = z.output<typeof referredSchema>;

const referralSchema = z.object({
  id: z.uuid(),
  incoming: z.boolean(),
  sentBy: z.string().describe('Empty once their account is gone'),
  message: z.string(),
  fields: z.array(z.string()),
  photoCount: z.int(),
  details: referredSchema.nullable().describe('Of an incoming one, as they were when it was sent'),
  photos: z.array(attachmentSchema).describe('Of an incoming one'),
  createdAt: timestampSchema,
});
export type ReferralView = z.output<typeof referralSchema>;

const partnerMatchStateSchema = z.enum(['suggested', 'confirmed', 'rejected']);

const partnerMatchSchema = likenessSchema
  .omit({ score: true })
  .extend({
    id: z.uuid(),
    reportId: z.uuid().describe('This portal’s own'),
    report: reportSchema,
    partner: z.string().describe('Its slug'),
    partnerName: z.string(),
    partnerContact: z
      .object({ phone: z.string(), email: z.string() })
      .describe('Its public desk’s'),
    state: partnerMatchStateSchema,
    version: z
      .int()
      .describe('For If-Match. Each referral and decision, of either side, raises it'),
    referrals: z.array(referralSchema).describe('Oldest first'),
    canConfirm: z.boolean().describe('The partner has sent a referral'),
  })
  .meta({ id: 'PartnerMatch' });
export type PartnerMatchView = z.output<typeof partnerMatchSchema>;

const newReferralSchema = z.strictObject({
  fields: z.array(text(60)).max(100).default([]).describe('The reference always goes'),
  photoIds: z.array(z.uuid().toLowerCase()).max(MAX_PHOTOS_PER_REPORT).default([]),
  message: text(2000).default(''),
});
export type NewReferral = z.output<typeof newReferralSchema>;

const partnerMatchQuery = pageQuery.extend({
  reportId: z.uuid().optional().describe('All of one report’s, also the weak and the decided'),
});
export type PartnerMatchQuery = z.output<typeof partnerMatchQuery>;

/** If-Match is of the match, and Report-Versions of our report. */
const seenHeaders = seenVersionsHeader.extend(ifMatchHeader.shape);
export type SeenPartnerMatch = z.output<typeof seenHeaders>;

export const partnershipEndpoints = {
  'GET /partnerships': {
    summary: 'The portals that this one has asked to match with',
    access: 'staff',
    response: pageOf(partnershipSchema),
  },
  'POST /partnerships': {
    summary: 'Ask to match with another portal, or change what is matched. It holds once both ask',
    access: 'admin',
    body: newPartnershipSchema,
    status: 201,
    response: partnershipSchema,
  },
  'DELETE /partnerships/:slug': {
    summary: 'End a partnership for both sides, with its matches and all that referrals copied',
    access: 'admin',
    params: z.object({ slug: text(63).toLowerCase() }),
  },
} as const satisfies Endpoints;

export const partnerMatchEndpoints = {
  'GET /partner-matches': {
    summary: 'Possible matches at partners. Urgent cases first, then referrals, then the best',
    access: 'staff',
    query: partnerMatchQuery,
    response: pageOf(partnerMatchSchema),
  },
  'POST /partner-matches/:id/referrals': {
    summary: 'Send the partner these fields and photos of our report. It reopens a rejected match',
    access: 'staff',
    params: idParams,
    headers: seenHeaders,
    body: newReferralSchema,
    status: 201,
    response: partnerMatchSchema,
  },
  'POST /partner-matches/:id/confirm': {
    summary: 'Confirm the partner’s referral. The handover then closes both cases',
    access: 'staff',
    params: idParams,
    headers: seenHeaders,
    body: confirmationSchema,
    response: partnerMatchSchema,
  },
  'POST /partner-matches/:id/reject': {
    summary: 'Say that they are not the same, for both sides. What referrals copied is deleted',
    access: 'staff',
    params: idParams,
    headers: seenHeaders,
    response: partnerMatchSchema,
  },
} as const satisfies Endpoints;
