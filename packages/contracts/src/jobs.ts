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

const waitingSchema = z.object({
  pending: z.int(),
  oldestSeconds: z.int().describe('The age of the oldest unfinished job'),
});
const backlogSchema = z.object({
  lanes: z.array(waitingSchema.extend({ lane: z.string() })),
  index: waitingSchema.describe('The jobs that the vector index waits for'),
});
export type BacklogView = z.output<typeof backlogSchema>;

export const jobEndpoints = {
  'GET /jobs/summary': {
    summary: 'How much background work is waiting, and how much has failed',
    access: 'staff',
    response: z.object({ pending: z.int(), failed: z.int() }),
  },
  'GET /jobs/backlog': {
    summary: 'The depth of each lane of the queue, and how far the vector index lags',
    access: 'staff',
    response: backlogSchema,
  },
  'GET /jobs/failed': {
    summary: 'The jobs that have used up their tries',
    access: 'admin',
    query: pageQuery,
    response: pageOf(failedJobSchema),
  },
  'POST /jobs/:id/retry': { summary: 'Run a failed job again', access: 'admin', params: idParams },
} as const satisfies Endpoints;
