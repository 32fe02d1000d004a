import { directionSchema, subjectSchema } from './categories.ts';
import { emailSchema, phoneTextSchema, requiredText, text, timestampSchema } from './fields.ts';
import { propertyValueSchema } from './property-values.ts';
import { statusSchema } from './report-query.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

export const outcomeSchema = z.enum([
  'returned',
  'reunited',
  'declines-contact',
  'withdrawn',
  'disposed',
  'deceased',
  'transferred',
]);
export type Outcome = z.output<typeof outcomeSchema>;

export const reportActionSchema = z.enum([
  'publish',
  'hide',
  'resolve',
  'reopen',
  'renew',
  'merge',
  'unmerge',
  'delete',
  'restore',
  'erase',
]);
export type ReportAction = z.output<typeof reportActionSchema>;

export const conditionSchema = z.enum(['well', 'injured', 'unconscious', 'deceased']);
export type Condition = z.output<typeof conditionSchema>;

export const consentSchema = z.strictObject({
  name: requiredText(200),
  relationship: requiredText(100).describe('To the missing person'),
});
export type Consent = z.output<typeof consentSchema>;

export const photoAgeSchema = z.int().min(0).max(130).nullable();

export const photoSizeSchema = z.enum(['small', 'medium', 'large']);
export type PhotoSize = z.output<typeof photoSizeSchema>;

export const photoSchema = z.object({
  id: z.uuid(),
  url: z.string().describe('The large size: a JPEG of at most 2,048 px a side'),
  mediumUrl: z.string(),
  smallUrl: z.string(),
  width: z.int(),
  height: z.int(),
  blurred: z.boolean().describe('This viewer gets a blur in place of the photo'),
  staffOnly: z.boolean().describe('Only staff and the reporter are given this photo'),
  ageTaken: photoAgeSchema.describe('How old the person was when it was taken'),
});
export type PhotoView = z.output<typeof photoSchema>;

const wholeContactSchema = z.strictObject({
  name: text(200),
  email: z.union([z.literal(''), emailSchema]),
  phone: phoneTextSchema,
  otherPhone: phoneTextSchema.optional().describe('A second number'),
  showEmail: z.boolean(),
});
export type Contact = z.output<typeof wholeContactSchema>;

export const contactSchema = wholeContactSchema.partial();

export const reportSchema = z
  .object({
    id: z.uuid(),
    reference: z.string(),
    category: z.string(),
    subject: subjectSchema,
    direction: directionSchema,
    status: statusSchema,
    outcome: outcomeSchema.nullable(),
    audience: z.enum(AUDIENCES),
    title: z.string().describe('The name properties that the viewer may see. May be empty'),
    occurredOn: z.iso.date(),
    occurredTime: z.string().nullable().describe('`HH:MM` in the portal’s time zone, if known'),
    place: z.array(z.string()),
    comment: z.string(),
    properties: z.record(z.string(), propertyValueSchema),
    photos: z.array(photoSchema),
    contact: z
      .object({
        name: z.string(),
        email: z.string(),
        phone: z.string(),
        otherPhone: z.string(),
        showEmail: z.boolean(),
      })
      .partial()
      .nullable()
      .describe('Whole for the reporter and staff. Others get the e-mail if it is shown'),
    contactConfirmed: z.boolean().describe('The contact gets news by mail. False for others'),
    urgent: z.boolean().describe('While it is pending or open. For its reporter and staff'),
    restricted: z.boolean().describe('Only named staff and its reporter see it. Staff only'),
    deathUntold: z
      .boolean()
      .describe('A death is recorded, and the family has yet to be told. Staff only'),
    condition: conditionSchema.nullable().describe('Of a found person. Staff only'),
    facility: z.string().nullable().describe('Who has a found person. Staff only'),
    consent: consentSchema.nullable().describe('Who agreed to the search. Reporter and staff'),
    keptAt: z.string().nullable().describe('Where staff keep it. Staff only'),
    officeId: z.uuid().nullable().describe('The office that has it, or sent it. Staff only'),
    transferId: z.uuid().nullable().describe('The transfer that it has not left yet. Staff only'),
    containerId: z.uuid().nullable().describe('The found item that it is inside. Staff only'),
    dueOn: z.iso
      .date()
      .nullable()
      .describe('When it may be disposed of. For staff, while it is in stock'),
    mergedIntoId: z.uuid().nullable().describe('The report that this one repeats'),
    mine: z.boolean(),
    canEdit: z.boolean().describe('Its reporter and staff, who also see all of it'),
    takenOver: z.boolean().describe('This viewer reported it, but only staff can change it now'),
    canChangeStatus: z
      .boolean()
      .describe('False for a reporter once staff have closed or taken it over'),
    actions: z.array(reportActionSchema).describe('What this viewer can do with it as it stands'),
    hiddenReason: z.string().nullable().describe('Why staff hid it. For its reporter and staff'),
    version: z.int().nullable().describe('For its reporter and staff. Every change raises it'),
    expiresAt: timestampSchema.nullable().describe('For its reporter and staff, while it is open'),
    createdAt: timestampSchema,
    updatedAt: timestampSchema,
    near: z
      .boolean()
      .optional()
      .describe('In a search, true if it lacks one of the words. Such reports come last'),
    spokenFor: z
      .boolean()
      .optional()
      .describe('With `due=true`: it, or something inside it, is claimed or matched'),
    notFound: z
      .boolean()
      .optional()
      .describe('With `due=true`: a stocktake missed it, and it has not been seen since'),
  })
  .meta({ id: 'Report' });
export type ReportView = z.output<typeof reportSchema>;

export const mentionSchema = z.object({ id: z.uuid(), reference: z.string(), title: z.string() });
export type Mention = z.output<typeof mentionSchema>;
