import { directionSchema, subjectSchema } from './categories.ts';
import { type Endpoints, idParams, pageOf, pageQuery, sortQuery } from './endpoint.ts';
import { dateSchema, emailSchema, requiredText, text, timestampSchema } from './fields.ts';
import { MAX_PHOTOS_PER_REPORT } from './limits.ts';
import { propertyValueSchema } from './property-values.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

const statusSchema = z.enum(['pending', 'open', 'resolved', 'hidden', 'expired']);
export type ReportStatus = z.output<typeof statusSchema>;

const outcomeSchema = z.enum(['returned', 'reunited', 'declines-contact', 'withdrawn', 'disposed']);
export type Outcome = z.output<typeof outcomeSchema>;

const photoSizeSchema = z.enum(['small', 'medium', 'large']);
export type PhotoSize = z.output<typeof photoSizeSchema>;

const photoSchema = z.object({
  id: z.uuid(),
  url: z.string().describe('The large size: a JPEG of at most 2,048 px a side'),
  mediumUrl: z.string(),
  smallUrl: z.string(),
  width: z.int(),
  height: z.int(),
  blurred: z.boolean().describe('This viewer gets a blur in place of the photo'),
});
export type PhotoView = z.output<typeof photoSchema>;

const wholeContactSchema = z.strictObject({
  name: text(200),
  email: z.union([z.literal(''), emailSchema]),
  phone: text(40),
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
    place: z.array(z.string()),
    comment: z.string(),
    properties: z.record(z.string(), propertyValueSchema),
    photos: z.array(photoSchema),
    contact: z
      .object({ name: z.string(), email: z.string(), phone: z.string(), showEmail: z.boolean() })
      .partial()
      .nullable()
      .describe('Whole for the reporter and staff. Others get the e-mail if it is shown'),
    mine: z.boolean(),
    canEdit: z.boolean(),
    canChangeStatus: z.boolean().describe('False for a reporter once staff have closed the report'),
    createdAt: timestampSchema,
    updatedAt: timestampSchema,
  })
  .meta({ id: 'Report' });
export type ReportView = z.output<typeof reportSchema>;

const placeSchema = z
  .array(text(100))
  .max(12)
  .describe('One name a level, widest first. An unknown level is an empty string');
const commentSchema = text(5000);
const propertiesSchema = z.record(z.string(), z.unknown());

/** The part of a new report that no category affects. `applyReportRules` checks the rest. */
export const newReportSchema = z.strictObject({
  category: requiredText(40),
  direction: directionSchema,
  occurredOn: dateSchema,
  place: placeSchema.default([]),
  comment: commentSchema.default(''),
  properties: propertiesSchema.default({}),
  contact: contactSchema.optional().describe('Defaults to the reporter, unless they are staff'),
  audience: z.enum(AUDIENCES).optional().describe('Staff only'),
});
export type NewReport = z.output<typeof newReportSchema>;

export const reportChangesSchema = z
  .strictObject({
    status: statusSchema.exclude(['pending']),
    outcome: outcomeSchema,
    audience: z.enum(AUDIENCES).describe('Staff only'),
    occurredOn: dateSchema,
    place: placeSchema,
    comment: commentSchema,
    properties: propertiesSchema.describe('Only the keys that change. Null clears one'),
    contact: contactSchema.describe('Only the parts that change'),
    removePhotos: z.array(z.uuid()).max(MAX_PHOTOS_PER_REPORT),
  })
  .partial();
export type ReportChanges = z.output<typeof reportChangesSchema>;

const reportQuery = pageQuery.extend({
  q: text(200).optional(),
  category: text(40).optional(),
  subject: subjectSchema.optional(),
  direction: directionSchema.optional(),
  status: z
    .preprocess(
      (value: string | ReportStatus[]) => (typeof value === 'string' ? value.split(',') : value),
      z.array(statusSchema),
    )
    .optional()
    .describe('One or more, joined by commas. Hidden and expired reports come only when asked for'),
  place: text(1200).optional().describe('Names joined by /, from the widest level'),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  mine: z.stringbool().optional().describe('Only my own reports, in any status'),
  ...sortQuery(
    z
      .string()
      .regex(/^(createdAt|occurredOn|reference|status|place|email|properties\.[\w-]+)$/)
      .describe('Staff only. `email` is the contact’s'),
  ),
});
export type ReportQuery = z.output<typeof reportQuery>;

const photoUpload = {
  field: 'photos',
  maxFiles: MAX_PHOTOS_PER_REPORT,
  bodyField: 'report',
} as const;

export const reportEndpoints = {
  'POST /reports': {
    summary: 'Post a report',
    access: 'user',
    headers: z.object({ 'idempotency-key': requiredText(200).optional() }),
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
    body: reportChangesSchema,
    upload: photoUpload,
    response: reportSchema,
  },
  'DELETE /reports/:id': {
    summary: 'Delete a report. It can be restored for 30 days',
    access: 'user',
    params: idParams,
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
    query: z.object({ size: photoSizeSchema.default('large') }),
    response: 'image',
  },
} as const satisfies Endpoints;
