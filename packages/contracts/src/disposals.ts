import { batchSchema, reportIdsSchema, thingSchema } from './custody.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { text } from './fields.ts';
import { MAX_BATCH } from './limits.ts';
import { officeIdSchema } from './offices.ts';
import { idempotencyHeader } from './versions.ts';
import { z } from './zod.ts';

export const destinationSchema = z.enum(['charity', 'police', 'issuer', 'finder', 'destroyed']);
export type Destination = z.output<typeof destinationSchema>;

const disposalSchema = batchSchema.extend({
  officeId: z.uuid().nullable().describe('Null unless all came from one office'),
  destination: destinationSchema,
  recipient: z.string(),
  earlyReason: z.string(),
});
export type DisposalView = z.output<typeof disposalSchema>;

const lineSchema = z.object({
  thing: thingSchema,
  officeId: z.uuid().nullable().describe('Where it was at the time'),
  undone: z.boolean().describe('Its report has been reopened, or given another outcome, since'),
});

const disposalListSchema = disposalSchema
  .extend({ lines: z.array(lineSchema) })
  .meta({ id: 'Disposal' });
export type DisposalListView = z.output<typeof disposalListSchema>;

const newDisposalSchema = z.strictObject({
  reportIds: reportIdsSchema(1, MAX_BATCH),
  destination: destinationSchema,
  recipient: text(200).default('').describe('Which charity, station or person'),
  earlyReason: text(500).default('').describe('Required if one has not been held for its time'),
});
export type NewDisposal = z.output<typeof newDisposalSchema>;

export const disposalEndpoints = {
  'POST /disposals': {
    summary: 'Dispose of things, with what is inside them. All are disposed of, or none',
    access: 'staff',
    headers: idempotencyHeader,
    body: newDisposalSchema,
    status: 201,
    response: disposalListSchema,
  },
  'GET /disposals': {
    summary: 'Disposals, newest first',
    access: 'staff',
    query: pageQuery.extend({ office: officeIdSchema.optional() }),
    response: pageOf(disposalSchema),
  },
  'GET /disposals/:id': {
    summary: 'A disposal with its list',
    access: 'staff',
    params: idParams,
    response: disposalListSchema,
  },
} as const satisfies Endpoints;
