import { directionSchema, subjectSchema } from './categories.ts';
import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import {
  dateSchema,
  emailSchema,
  phoneTextSchema,
  requiredText,
  text,
  timeSchema,
  timestampSchema,
} from './fields.ts';
import { MAX_PHOTOS_PER_REPORT } from './limits.ts';
import { officeIdSchema } from './offices.ts';
import { propertyValueSchema } from './property-values.ts';
import { reportQuery, statusSchema } from './report-query.ts';
import { AUDIENCES } from './roles.ts';
import { idempotencyHeader, ifMatchHeader } from './versions.ts';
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

const photoAgeSchema = z.int().min(0).max(130).nullable();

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

const contactSchema = wholeContactSchema.partial();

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

export const placeSchema = z
  .array(text(100))
  .max(12)
  .describe('One name a level, widest first. An unknown level is an empty string');
const commentSchema = text(5000);
const keptAtSchema = text(200).describe('Staff only. A shelf or a room');
const reportOfficeSchema = officeIdSchema.nullable().describe('Staff only');
const containerIdSchema = z
  .uuid()
  .toLowerCase()
  .nullable()
  .describe('Staff only. The found item that it is inside, and moves and closes with');
export const hideReasonSchema = text(500).describe(
  'Staff only. Why they hide it, for its reporter',
);
const staffOnlyUploadsSchema = z
  .array(z.int().min(0))
  .max(MAX_PHOTOS_PER_REPORT)
  .describe('Of a found thing: which of the uploaded photos only staff see, counted from 0');
const caseFields = {
  occurredTime: timeSchema.nullable(),
  urgent: z.boolean().describe('Staff only. A newly missing child is urgent by default'),
  condition: conditionSchema.nullable().describe('Staff only. Of a found person'),
  facility: text(200).describe('Staff only. The hospital, shelter or station that has them'),
  consent: consentSchema.nullable().describe('Of a missing person: who agreed to the search'),
  uploadAges: z
    .array(photoAgeSchema)
    .max(MAX_PHOTOS_PER_REPORT)
    .describe('Of a person: their age in each of the uploaded photos, in order'),
};
const propertiesSchema = z.record(z.string(), z.unknown());

/** The part of a new report that no category affects. `applyReportRules` checks the rest. */
export const newReportSchema = z.strictObject({
  category: requiredText(40),
  direction: directionSchema,
  occurredOn: dateSchema,
  place: placeSchema.default([]),
  comment: commentSchema.default(''),
  properties: propertiesSchema.default({}),
  staffOnlyUploads: staffOnlyUploadsSchema.optional(),
  contact: contactSchema.optional().describe('Defaults to the reporter, unless they are staff'),
  audience: z.enum(AUDIENCES).optional().describe('Staff only'),
  keptAt: keptAtSchema.optional(),
  officeId: reportOfficeSchema
    .optional()
    .describe('Staff only. A document or an item goes to their home office by default'),
  containerId: containerIdSchema.optional(),
  ...z.object(caseFields).partial().shape,
});
export type CaseFields = Pick<NewReport, keyof typeof caseFields>;
export type NewReport = z.output<typeof newReportSchema>;

export const reportChangesSchema = z
  .strictObject({
    status: statusSchema.exclude(['pending']),
    outcome: outcomeSchema,
    hiddenReason: hideReasonSchema,
    audience: z.enum(AUDIENCES).describe('Staff only'),
    keptAt: keptAtSchema,
    officeId: reportOfficeSchema,
    containerId: containerIdSchema,
    occurredOn: dateSchema,
    place: placeSchema,
    comment: commentSchema,
    properties: propertiesSchema.describe('Only the keys that change. Null clears one'),
    contact: contactSchema.describe('Only the parts that change'),
    removePhotos: z.array(z.uuid()).max(MAX_PHOTOS_PER_REPORT),
    staffOnlyUploads: staffOnlyUploadsSchema,
    staffOnlyPhotos: z.record(z.uuid(), z.boolean()).describe('By id, only the photos that change'),
    photoAges: z.record(z.uuid(), photoAgeSchema).describe('By id, only the photos that change'),
    ...caseFields,
  })
  .partial();
export type ReportChanges = z.output<typeof reportChangesSchema>;

const photoUpload = {
  field: 'photos',
  maxFiles: MAX_PHOTOS_PER_REPORT,
  bodyField: 'report',
} as const;

export const reportEndpoints = {
  'POST /reports': {
    summary: 'Post a report',
    access: 'user',
    headers: idempotencyHeader.extend({
      'expected-account': z
        .uuid()
        .optional()
        .describe('The account that wrote it. If another is signed in by now: 401'),
    }),
    body: newReportSchema,
    upload: photoUpload,
    status: 201,
    response: reportSchema,
  },
  'GET /reports': {
    summary: 'The reports that the viewer may see, newest first',
    access: 'visitor',
    query: reportQuery,
    response: pageOf(reportSchema),
  },
  'GET /reports/:id': {
    summary: 'One report',
    access: 'visitor',
    params: idParams,
    response: reportSchema,
  },
  'PATCH /reports/:id': {
    summary: 'Edit, publish, resolve, hide or reopen a report, or add and remove its photos',
    access: 'user',
    params: idParams,
    headers: ifMatchHeader.extend(idempotencyHeader.shape),
    body: reportChangesSchema,
    upload: photoUpload,
    response: reportSchema,
  },
  'GET /reports/:id/outcomes': {
    summary: 'The outcomes with which I can resolve a report now',
    access: 'user',
    params: idParams,
    response: z.object({ outcomes: z.array(outcomeSchema) }),
  },
  'DELETE /reports/:id': {
    summary: 'Delete a report. It can be restored for 30 days',
    access: 'user',
    params: idParams,
    headers: ifMatchHeader,
  },
  'POST /reports/:id/restore': {
    summary: 'Undo the deletion of a report',
    access: 'user',
    params: idParams,
    response: reportSchema,
  },
  'GET /photos/:id': {
    summary: 'A photo of a report that the viewer may see',
    access: 'visitor',
    params: idParams,
    query: z.object({
      size: photoSizeSchema.default('large'),
      key: text(100).optional().describe('Part of the addresses in a guest’s own report'),
    }),
    response: 'image',
  },
} as const satisfies Endpoints;
