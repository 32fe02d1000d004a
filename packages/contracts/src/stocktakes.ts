import { batchSchema, reportIdsSchema, shelfSchema, thingSchema } from './custody.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { MAX_COUNT_SECONDS, MAX_STOCKTAKE } from './limits.ts';
import { officeIdSchema } from './offices.ts';
import { idempotencyHeader } from './versions.ts';
import { z } from './zod.ts';

const stocktakeSchema = batchSchema.extend({
  count: z.int().describe('Labels that were scanned'),
  officeId: z.uuid(),
  shelf: z.string().describe('Empty for the whole office'),
  notFoundCount: z.int(),
});
export type StocktakeView = z.output<typeof stocktakeSchema>;

const findingsSchema = stocktakeSchema
  .extend({
    notFound: z.array(thingSchema).describe('On the books here, and not seen. They stay in stock'),
    misplaced: z.array(thingSchema).describe('Seen, but recorded elsewhere. They are here now'),
    strays: z.array(thingSchema).describe('Seen, though their reports are closed'),
  })
  .meta({ id: 'Stocktake' });
export type FindingsView = z.output<typeof findingsSchema>;

const newStocktakeSchema = z.strictObject({
  officeId: officeIdSchema,
  shelf: shelfSchema.default('').describe('Empty for the whole office'),
  reportIds: reportIdsSchema(0, MAX_STOCKTAKE).describe('All that was seen'),
  seconds: z
    .int()
    .min(0)
    .max(MAX_COUNT_SECONDS)
    .default(0)
    .describe('Since the count began. What has come, gone or moved meanwhile is left alone'),
});
export type NewStocktake = z.output<typeof newStocktakeSchema>;

export const stocktakeEndpoints = {
  'POST /stocktakes': {
    summary: 'Compare what is on a shelf, or in an office, with the books',
    access: 'staff',
    headers: idempotencyHeader,
    body: newStocktakeSchema,
    status: 201,
    response: findingsSchema,
  },
  'GET /stocktakes': {
    summary: 'Stocktakes, newest first',
    access: 'staff',
    query: pageQuery.extend({ office: officeIdSchema.optional() }),
    response: pageOf(stocktakeSchema),
  },
  'GET /stocktakes/:id': {
    summary: 'What a stocktake found',
    access: 'staff',
    params: idParams,
    response: findingsSchema,
  },
} as const satisfies Endpoints;
