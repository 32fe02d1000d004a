import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { timestampSchema } from './fields.ts';
import { reportFilters } from './report-query.ts';
import { z } from './zod.ts';

const savedSearchSchema = z.object({
  id: z.uuid(),
  filters: reportFilters,
  alert: z.boolean().describe('Tell me of new reports that it finds, except found people'),
  createdAt: timestampSchema,
});
export type SavedSearchView = z.output<typeof savedSearchSchema>;

const newSearchSchema = z.strictObject({
  filters: reportFilters.strict().describe('As for `GET /reports`'),
  alert: z.boolean().default(true),
});
export type NewSavedSearch = z.output<typeof newSearchSchema>;

export const savedSearchEndpoints = {
  'GET /saved-searches': {
    summary: 'My saved searches, newest first',
    access: 'user',
    query: pageQuery,
    response: pageOf(savedSearchSchema),
  },
  'POST /saved-searches': {
    summary: 'Save a search. Saving the same one again gives the first',
    access: 'user',
    body: newSearchSchema,
    status: 201,
    response: savedSearchSchema,
  },
  'PATCH /saved-searches/:id': {
    summary: 'Turn a saved search’s alert on or off',
    access: 'user',
    params: idParams,
    body: z.strictObject({ alert: z.boolean() }),
    response: savedSearchSchema,
  },
  'DELETE /saved-searches/:id': {
    summary: 'Delete a saved search',
    access: 'user',
    params: idParams,
  },
} as const satisfies Endpoints;
