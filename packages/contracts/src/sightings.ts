import { newTipSchema } from './conversations.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { dateSchema, requiredText, text, timeSchema, timestampSchema } from './fields.ts';
import { mentionSchema, photoSchema, photoSizeSchema } from './reports.ts';
import { idempotencyHeader } from './versions.ts';
import { z } from './zod.ts';

export const attachmentSchema = photoSchema.pick({
  id: true,
  url: true,
  mediumUrl: true,
  smallUrl: true,
  width: true,
  height: true,
});
export type AttachmentView = z.output<typeof attachmentSchema>;

const stateSchema = z.enum(['unverified', 'verified', 'ruled-out']);
export type SightingState = z.output<typeof stateSchema>;

const faceSchema = z
  .enum(['pending', 'strong', 'possible', 'weak', 'no-face', 'not-compared'])
  .describe(
    'How alike its photo is to the person. `not-compared`: the report has no face to go by',
  );
export type SightingFace = z.output<typeof faceSchema>;

const sightingSchema = z
  .object({
    id: z.uuid(),
    report: mentionSchema,
    urgent: z.boolean().describe('Its case is'),
    seenOn: z.iso.date(),
    seenTime: z.string().nullable(),
    place: z.string(),
    text: z.string(),
    witness: z.object({ name: z.string(), email: z.string(), phone: z.string() }),
    conversationId: z.uuid().nullable().describe('The tip that it came as, unless staff logged it'),
    photo: attachmentSchema.nullable(),
    face: faceSchema.nullable(),
    state: stateSchema,
    decidedBy: z.string().describe('May be empty'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'Sighting' });
export type SightingView = z.output<typeof sightingSchema>;

export const newSightingSchema = newTipSchema.extend({
  seenOn: dateSchema,
  seenTime: timeSchema.nullable().default(null),
  place: requiredText(200).describe('In the witness’s words'),
  text: text(1700).default(''),
});
export type NewSighting = z.output<typeof newSightingSchema>;

const verdictSchema = z.strictObject({
  state: stateSchema,
  was: stateSchema.optional().describe('What I saw. If a colleague has decided since: 409'),
});
export type SightingVerdict = z.output<typeof verdictSchema>;

export const sightingEndpoints = {
  'POST /reports/:id/sightings': {
    summary: 'Say when and where I saw a missing person. From all but staff it is also a tip',
    access: 'visitor',
    params: idParams,
    headers: idempotencyHeader,
    body: newSightingSchema,
    upload: { field: 'photo', maxFiles: 1, bodyField: 'sighting' },
    status: 201,
    response: z.object({
      id: z.uuid(),
      tip: z
        .object({ id: z.uuid(), accessKey: z.string(), held: z.boolean() })
        .nullable()
        .describe('As `POST /reports/:id/tips` answers'),
    }),
  },
  'GET /reports/:id/sightings': {
    summary: 'The sightings of a case and its duplicates, by when they were seen. The latest first',
    access: 'staff',
    params: idParams,
    query: pageQuery,
    response: pageOf(sightingSchema),
  },
  'GET /sightings': {
    summary: 'Unverified sightings of open cases. Urgent cases first, then the oldest',
    access: 'staff',
    query: pageQuery,
    response: pageOf(sightingSchema),
  },
  'PATCH /sightings/:id': {
    summary: 'Mark a sighting as verified or ruled out, or take that back',
    access: 'staff',
    params: idParams,
    body: verdictSchema,
    response: sightingSchema,
  },
  'GET /attachments/:id': {
    summary: 'The photo of a sighting, or one that a partner has sent',
    access: 'staff',
    params: idParams,
    query: z.object({ size: photoSizeSchema.default('large') }),
    response: 'image',
  },
} as const satisfies Endpoints;
