import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { dateSchema, requiredText, timestampSchema } from './fields.ts';
import { raisedAlertSchema } from './public-alerts.ts';
import { reportSchema } from './reports.ts';
import { ifMatchHeader } from './versions.ts';
import { z } from './zod.ts';

const MOST_NAMED = 50;

const colleagueSchema = z.object({ id: z.uuid(), name: z.string() });
export type Colleague = z.output<typeof colleagueSchema>;

const nextActionSchema = z.strictObject({ text: requiredText(500), on: dateSchema });
export type NextAction = z.output<typeof nextActionSchema>;

const caseSchema = z
  .object({
    id: z.uuid().describe('Its report’s'),
    report: reportSchema,
    version: z.int().describe('Of what follows. It is not the report’s'),
    owner: colleagueSchema.nullable(),
    untaken: z.boolean().describe('It is urgent, and staff are alerted until one takes it'),
    nextAction: nextActionSchema.nullable(),
    overdue: z.boolean(),
    lastContactAt: timestampSchema.nullable().describe('When its family was last reached'),
    restrictedTo: z.array(colleagueSchema).nullable().describe('Null unless it is restricted'),
    keptFromPartners: z.boolean(),
    alert: raisedAlertSchema.nullable(),
  })
  .meta({ id: 'Case' });
export type CaseView = z.output<typeof caseSchema>;

const staffIdSchema = z.uuid().toLowerCase();

const caseChangesSchema = z
  .strictObject({
    ownerId: staffIdSchema.nullable(),
    nextAction: nextActionSchema.nullable().describe('Null says that it is done'),
    restrictedTo: z
      .array(staffIdSchema)
      .max(MOST_NAMED)
      .nullable()
      .describe('For a person. The ids of the only staff who may see it, with my own'),
    keptFromPartners: z.boolean(),
  })
  .partial();
export type CaseChanges = z.output<typeof caseChangesSchema>;

export const caseViewSchema = z
  .enum(['mine', 'overdue', 'urgent', 'unowned'])
  .describe('`unowned` has only people');
const caseQuery = pageQuery.extend({ view: caseViewSchema.default('mine') });
export type CaseQuery = z.output<typeof caseQuery>;

const staffMemberSchema = colleagueSchema.extend({
  onCall: z.boolean(),
  byMail: z.boolean().describe('An urgent case would reach them by mail'),
  byText: z.boolean().describe('An urgent case would reach them by text'),
});
export type StaffMember = z.output<typeof staffMemberSchema>;

export const caseEndpoints = {
  'GET /cases': {
    summary: 'Pending and open cases. Urgent ones first, then by the date of their next action',
    access: 'staff',
    query: caseQuery,
    response: pageOf(caseSchema),
  },
  'GET /reports/:id/case': {
    summary: 'Who owns a case, what comes next, and who may see it',
    access: 'staff',
    params: idParams,
    response: caseSchema,
  },
  'PATCH /reports/:id/case': {
    summary: 'Assign a case, set its next action, restrict it, or keep it from partners',
    access: 'staff',
    params: idParams,
    headers: ifMatchHeader,
    body: caseChangesSchema,
    response: caseSchema,
  },
  'POST /reports/:id/take': {
    summary: 'Become a case’s owner, which ends its alerts to staff. 409 if a colleague was first',
    access: 'staff',
    params: idParams,
    response: caseSchema,
  },
  'DELETE /reports/:id/death': {
    summary: 'Take back the record of a death, of which the family has yet to be told',
    access: 'staff',
    params: idParams,
  },
  'GET /staff': {
    summary: 'Staff and admins, and who of them is on call',
    access: 'staff',
    query: pageQuery,
    response: pageOf(staffMemberSchema),
  },
  'PUT /staff/:id/on-call': {
    summary: 'Go on call, or off. An admin can do so for anyone',
    access: 'staff',
    params: idParams,
    body: z.strictObject({ onCall: z.boolean() }),
    response: staffMemberSchema,
  },
} as const satisfies Endpoints;
