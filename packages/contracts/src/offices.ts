import { type Endpoints, idParams, pageQuery } from './endpoint.ts';
import { officePhoneSchema, requiredText, text } from './fields.ts';
import { z } from './zod.ts';

export const MAX_OFFICES = 200;
const MAX_SHELVES = 500;

export const officeIdSchema = z.uuid().toLowerCase();

/** Stands for "at no office" where a list is filtered by office. */
export const NO_OFFICE = 'none';
export const officeFilterSchema = z
  .union([officeIdSchema, z.literal(NO_OFFICE)])
  .describe('An office’s id, or `none`');

/** What no open office has is on the desk of each, so that nothing falls between them. */
export const deskFilterSchema = officeFilterSchema.describe(
  'Staff only. What is at this office, with what is at none or at a closed one',
);
export const deskQuery = z.object({ office: deskFilterSchema.optional() });
export const queueQuery = pageQuery.extend(deskQuery.shape);
export type QueueQuery = z.output<typeof queueQuery>;

export const officeSchema = z
  .object({
    id: z.uuid(),
    name: z.string(),
    address: z.string(),
    hours: z.string().describe('May be empty'),
    phone: z.string().describe('May be empty'),
    shelves: z.array(z.string()).describe('Empty except for staff'),
    closed: z.boolean().describe('Only staff get those that are closed'),
  })
  .meta({ id: 'Office' });
export type OfficeView = z.output<typeof officeSchema>;

const officeFields = z.strictObject({
  name: requiredText(80),
  address: requiredText(300),
  hours: text(300),
  phone: officePhoneSchema,
  shelves: z.array(requiredText(200)).max(MAX_SHELVES).describe('Offered to whoever shelves'),
});

export const newOfficeSchema = officeFields.partial({ hours: true, phone: true, shelves: true });
export type NewOffice = z.output<typeof newOfficeSchema>;

const officeChangesSchema = officeFields
  .extend({ closed: z.boolean().describe('It takes nothing any more. Its records stay') })
  .partial();
export type OfficeChanges = z.output<typeof officeChangesSchema>;

export const officeEndpoints = {
  'GET /offices': {
    summary: 'All the offices, by name',
    access: 'visitor',
    response: z.object({ items: z.array(officeSchema) }),
  },
  'POST /offices': {
    summary: 'Add an office. The same details again give the same office',
    access: 'admin',
    body: newOfficeSchema,
    status: 201,
    response: officeSchema,
  },
  'PATCH /offices/:id': {
    summary: 'Edit, close or reopen an office',
    access: 'admin',
    params: idParams,
    body: officeChangesSchema,
    response: officeSchema,
  },
} as const satisfies Endpoints;
