import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { dateSchema, text, timestampSchema } from './fields.ts';
import { z } from './zod.ts';

export const auditKindSchema = z.enum([
  'report',
  'account',
  'settings',
  'sign-in',
  'read',
  'search',
  'export',
  'other',
]);
export type AuditKind = z.output<typeof auditKindSchema>;

const auditQuery = pageQuery.extend({
  who: text(254).optional().describe('Part of a name or address, or an account’s or API key’s id'),
  kind: auditKindSchema.optional(),
  action: text(200).optional().describe('One action, such as `sign-in-refused`'),
  record: text(254)
    .optional()
    .describe('A report’s reference, an account’s or invitation’s address, or any id'),
  from: dateSchema.optional().describe('The first day, in the portal’s time zone'),
  to: dateSchema.optional().describe('The last day'),
});
export type AuditQuery = z.output<typeof auditQuery>;

// The log holds only the ids of people and reports. What they are called is looked up when it is read.
const accountSchema = z.object({
  id: z.uuid(),
  name: z.string().nullable().describe('Null once the account is deleted'),
  email: z.string().nullable(),
});
export type AuditedAccount = z.output<typeof accountSchema>;

const reportSchema = z.object({
  id: z.uuid(),
  reference: z.string().nullable().describe('Null once the report is purged'),
  deleted: z.boolean(),
});
export type AuditedReport = z.output<typeof reportSchema>;

export const auditValueSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.array(z.string()),
  z.null(),
]);
export type AuditValue = z.output<typeof auditValueSchema>;

const detailSchema = z.object({
  name: z.string(),
  before: auditValueSchema.optional().describe('Present if the value was changed'),
  value: auditValueSchema,
});
export type AuditDetail = z.output<typeof detailSchema>;

const entrySchema = z.object({
  id: z.uuid(),
  action: z.string().describe('A plugin’s actions begin with its id and a slash'),
  kind: auditKindSchema,
  actor: accountSchema.nullable().describe('Null for a visitor, the operator or the portal itself'),
  apiKeyId: z.uuid().nullable(),
  apiKeyName: z.string().nullable(),
  subjectId: z.uuid().nullable(),
  subjectLabel: z
    .string()
    .nullable()
    .describe('An invitation’s address or a key’s name, until erased'),
  account: accountSchema.nullable().describe('The subject, if it is an account'),
  category: z.object({ key: z.string() }).nullable().describe('The subject, if it is a category'),
  reports: z.array(reportSchema).describe('The first few of the reports that it concerns'),
  reportCount: z.int(),
  fields: z.array(z.string()).describe('Their names, never their values'),
  details: z.array(detailSchema).describe('Values that are about no person, such as a role'),
  createdAt: timestampSchema,
});
export type AuditEntryView = z.output<typeof entrySchema>;

export const auditEndpoints = {
  'GET /audit': {
    summary: 'The audit log, newest first',
    access: 'admin',
    query: auditQuery,
    response: pageOf(entrySchema),
  },
  'GET /audit/:id/reports': {
    summary: 'All the reports that one entry of the audit log concerns',
    access: 'admin',
    params: idParams,
    response: pageOf(reportSchema),
  },
} as const satisfies Endpoints;
