import type { Endpoints } from './endpoint.ts';
import { deskQuery } from './offices.ts';
import { z } from './zod.ts';

const deskSchema = z.object({
  urgent: z.int().describe('Urgent cases that nobody has taken'),
  overdue: z.int().describe('Cases whose next action is past its date'),
  sightings: z.int().describe('Sightings that are neither verified nor ruled out'),
  partners: z.int().describe('Matches at partners, without the weak and the decided ones'),
  reports: z.int().describe('Pending reports'),
  matches: z.int().describe('Suggested matches, without the weak ones'),
  claims: z.int().describe('Claims that wait for staff'),
  tips: z.int().describe('Tips that are held, or that staff must answer'),
  flags: z.int(),
  handovers: z.int().describe('Found reports that await their handover'),
  calls: z.int().describe('People who have news, and could not be told'),
});
export type DeskView = z.output<typeof deskSchema>;

const countsQuery = deskQuery.extend({
  upTo: z.coerce
    .number<number>()
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe('Stop counting a queue here, so that a long one costs no more than a short one'),
});
export type DeskCountsQuery = z.output<typeof countsQuery>;

export const deskEndpoints = {
  'GET /desk': {
    summary: 'How much waits in each queue of the review desk',
    access: 'staff',
    query: countsQuery,
    response: deskSchema,
  },
} as const satisfies Endpoints;
