import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { timestampSchema } from './fields.ts';
import { z } from './zod.ts';

const failedJobSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  attempts: z.int(),
  error: z.string(),
  failedAt: timestampSchema,
});
export type FailedJobView = z.output<typeof failedJobSchema>;

export const jobEndpoints = {
  'GET /jobs/summary': {
    summary: 'How much background work is waiting, and how much has failed',
    access: 'staff',
    response: z.object({ pending: z.int(), failed: z.int() }),
  },
  'GET /jobs/failed': {
    summary: 'The jobs that have used up their tries',
    access: 'admin',
    query: pageQuery,
    response: pageOf(failedJobSchema),
  },
  'POST /jobs/:id/retry': { summary: 'Run a failed job again', access: 'admin', params: idParams },
} as const satisfies Endpoints;
