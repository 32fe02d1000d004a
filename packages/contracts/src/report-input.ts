import { directionSchema } from './categories.ts';
import { dateSchema, requiredText, text, timeSchema } from './fields.ts';
import { MAX_PHOTOS_PER_REPORT } from './limits.ts';
import { officeIdSchema } from './offices.ts';
import { statusSchema } from './report-query.ts';
import {
  conditionSchema,
  consentSchema,
  contactSchema,
  outcomeSchema,
  photoAgeSchema,
} from './reports.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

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
