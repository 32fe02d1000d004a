import type { Endpoints } from './endpoint.ts';
import { z } from './zod.ts';

export const MAX_STATISTICS_DAYS = 366;

const statisticsSchema = z.object({
  totals: z
    .object({
      lostDocuments: z.int(),
      foundDocuments: z.int(),
      lostItems: z.int(),
      foundItems: z.int(),
      users: z.int(),
      lostPersons: z.int(),
      foundPersons: z.int(),
      returned: z.int().describe('Resolved reports. A confirmed pair counts once'),
      pending: z.int().describe('Reports that await review'),
    })
    .describe('Hidden, expired, merged and deleted reports are not counted'),
  days: z
    .array(z.object({ date: z.iso.date(), reported: z.int(), returned: z.int() }))
    .describe('Every day up to today in the tenant’s time zone, oldest first'),
});
export type StatisticsView = z.output<typeof statisticsSchema>;

export const statisticsEndpoints = {
  'GET /statistics': {
    summary: 'The dashboard’s totals, and reports and returns by day',
    access: 'staff',
    query: z.object({
      days: z.coerce.number<number>().int().min(1).max(MAX_STATISTICS_DAYS).default(30),
    }),
    response: statisticsSchema,
  },
} as const satisfies Endpoints;
