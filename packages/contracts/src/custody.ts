import { type Endpoints, idParams } from './endpoint.ts';
import { requiredText, text, timestampSchema } from './fields.ts';
import { MAX_BATCH } from './limits.ts';
import { officeFilterSchema, officeIdSchema } from './offices.ts';
import { reportSchema } from './reports.ts';
import { z } from './zod.ts';

/** A label that is scanned twice counts once. */
export function reportIdsSchema(min: number, max: number) {
  return z
    .array(z.uuid().toLowerCase())
    .min(min)
    .max(max)
    .overwrite((ids) => [...new Set(ids)]);
}

export const shelfSchema = text(200).describe('Becomes the `keptAt` of each');

export const thingSchema = reportSchema
  .pick({
    id: true,
    reference: true,
    category: true,
    subject: true,
    direction: true,
    status: true,
    outcome: true,
    occurredOn: true,
    officeId: true,
    transferId: true,
    containerId: true,
    dueOn: true,
  })
  .extend({
    title: z.string().describe('As the public would read it, since lists are printed and travel'),
    keptAt: z.string(),
    inStock: z.boolean(),
  })
  .meta({ id: 'Thing' });
export type ThingView = z.output<typeof thingSchema>;

/** What a transfer, a disposal and a stocktake have in common. */
export const batchSchema = z.object({
  id: z.uuid(),
  number: z.int().describe('Counts from 1 in each portal, without gaps'),
  count: z.int().describe('Of things, with what is inside them. Erasing one does not lower it'),
  clerk: z.string().describe('Empty once that account is deleted'),
  createdAt: timestampSchema,
});
export type BatchView = z.output<typeof batchSchema>;

const custodyStepSchema = z.enum([
  'received',
  'shelved',
  'moved',
  'sent',
  'arrived',
  'missing',
  'recalled',
  'counted',
  'not-found',
  'returned',
  'disposed',
  'written-off',
  'removed',
  'reinstated',
]);
export type CustodyStep = z.output<typeof custodyStepSchema>;

const custodyEntrySchema = z.object({
  id: z.uuid(),
  step: custodyStepSchema,
  officeId: z.uuid().nullable().describe('Whose books it is on after this step'),
  fromOfficeId: z.uuid().nullable().describe('Whose books it was on before'),
  shelf: z.string(),
  batch: z
    .object({ kind: z.enum(['transfer', 'disposal', 'stocktake']), id: z.uuid(), number: z.int() })
    .nullable(),
  toOfficeId: z.uuid().nullable().describe('Where its transfer was bound'),
  carrier: z.string().describe('Who carried its transfer. May be empty'),
  actor: z.string().describe('Empty for the portal itself, and for a deleted account'),
  day: z.iso.date().describe('The day that the figures count it on'),
  createdAt: timestampSchema,
});
export type CustodyEntryView = z.output<typeof custodyEntrySchema>;

/** A queue is counted up to here, so that a long one costs no more. */
export const MAX_COUNTED = 100;

const stockSchema = z.object({
  inStock: z.int().describe('With what has been sent, and has not arrived'),
  due: z.int().describe(`Counted up to ${MAX_COUNTED}`),
  incoming: z.int().describe('Transfers that have yet to be received'),
  missing: z.int().describe('Things that did not arrive, at either end of their transfer'),
  unplaced: z.int().describe('Things in stock at no office, in the whole portal'),
});
export type StockView = z.output<typeof stockSchema>;

const shelvingSchema = z.strictObject({
  reportIds: reportIdsSchema(1, MAX_BATCH),
  officeId: officeIdSchema,
  shelf: shelfSchema.optional().describe('Without it, only a change of office clears the shelf'),
});
export type Shelving = z.output<typeof shelvingSchema>;

export const custodyEndpoints = {
  'GET /stock': {
    summary: 'What an office holds, and what waits for it. Without one, all of them',
    access: 'staff',
    query: z.object({ office: officeFilterSchema.optional() }),
    response: stockSchema,
  },
  'GET /scans': {
    summary: 'The found thing that a label or a reference names. A duplicate gives its case',
    access: 'staff',
    query: z.object({ code: requiredText(500) }),
    response: thingSchema,
  },
  'GET /reports/:id/custody': {
    summary: 'Who had a thing, where and when, oldest first',
    access: 'staff',
    params: idParams,
    response: z.object({ items: z.array(custodyEntrySchema) }),
  },
  'POST /shelvings': {
    summary: 'Say that these things are at an office now. All are moved, or none',
    access: 'staff',
    body: shelvingSchema,
    response: z.object({ items: z.array(thingSchema) }),
  },
} as const satisfies Endpoints;
