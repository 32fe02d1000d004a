import { MAX_COUNTED } from './custody.ts';
import type { Endpoints } from './endpoint.ts';
import { deskQuery } from './offices.ts';
import { z } from './zod.ts';

const deskSchema = z.object({
  reports: z.int().describe('Pending reports'),
  matches: z.int().describe('Suggested matches, without the weak ones'),
  claims: z.int().describe('Claims that wait for staff'),
  tips: z.int().describe('Tips that are held, or that staff must answer'),
  flags: z.int(),
  handovers: z.int().describe('Found reports that await their handover'),
  calls: z.int().describe('People who have news, and could not be told'),
});
export type DeskView = z.output<typeof deskSchema>;

export const deskEndpoints = {
  'GET /desk': {
    summary: `How much waits in each queue of the review desk, counted up to ${MAX_COUNTED}`,
    access: 'staff',
    query: deskQuery,
    response: deskSchema,
  },
} as const satisfies Endpoints;
