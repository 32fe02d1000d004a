import { batchSchema, reportIdsSchema, shelfSchema, thingSchema } from './custody.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { text, timestampSchema } from './fields.ts';
import { MAX_BATCH } from './limits.ts';
import { officeIdSchema } from './offices.ts';
import { idempotencyHeader } from './versions.ts';
import { z } from './zod.ts';

const transferSchema = batchSchema.extend({
  fromOfficeId: z.uuid().nullable(),
  toOfficeId: z.uuid(),
  carrier: z.string(),
  receivedAt: timestampSchema.nullable().describe('When it was first received'),
  receivedBy: z.string(),
  outstanding: z.int().describe('Things on their way. Once it is received, they are missing'),
});
export type TransferView = z.output<typeof transferSchema>;

const lineStateSchema = z
  .enum(['in-transit', 'missing', 'arrived', 'elsewhere', 'closed'])
  .describe('`elsewhere` turned up at another office. `closed` was written off or deleted');
export type LineState = z.output<typeof lineStateSchema>;

const manifestSchema = transferSchema
  .extend({ lines: z.array(z.object({ thing: thingSchema, state: lineStateSchema })) })
  .meta({ id: 'Manifest' });
export type ManifestView = z.output<typeof manifestSchema>;

const newTransferSchema = z.strictObject({
  reportIds: reportIdsSchema(1, MAX_BATCH).describe('All at one office'),
  toOfficeId: officeIdSchema,
  carrier: text(200).default('').describe('Who takes it, such as a driver and a coach'),
});
export type NewTransfer = z.output<typeof newTransferSchema>;

const arrivalSchema = z.strictObject({
  reportIds: reportIdsSchema(0, MAX_BATCH).describe('What arrived. The rest is missing'),
  shelf: shelfSchema.optional(),
});
export type Arrival = z.output<typeof arrivalSchema>;

const transferQuery = pageQuery.extend({
  office: officeIdSchema.optional().describe('At either end'),
  to: officeIdSchema.optional().describe('Bound for this office'),
  open: z.stringbool().optional().describe('Only those with something outstanding'),
});
export type TransferQuery = z.output<typeof transferQuery>;

export const transferEndpoints = {
  'POST /transfers': {
    summary: 'Send things to another office. All are sent, or none',
    access: 'staff',
    headers: idempotencyHeader,
    body: newTransferSchema,
    status: 201,
    response: manifestSchema,
  },
  'GET /transfers': {
    summary: 'Transfers, newest first',
    access: 'staff',
    query: transferQuery,
    response: pageOf(transferSchema),
  },
  'GET /transfers/:id': {
    summary: 'A transfer with its manifest',
    access: 'staff',
    params: idParams,
    response: manifestSchema,
  },
  'POST /transfers/:id/receive': {
    summary: 'Say what arrived. It can be called again for what comes later',
    access: 'staff',
    params: idParams,
    body: arrivalSchema,
    response: manifestSchema,
  },
} as const satisfies Endpoints;
