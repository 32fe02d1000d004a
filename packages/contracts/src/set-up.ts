import type { Endpoints } from './endpoint.ts';
import { z } from './zod.ts';

const setUpSchema = z.object({
  brand: z.boolean(),
  contact: z.boolean(),
  category: z.boolean(),
  places: z.boolean(),
  colleague: z.boolean(),
  report: z.boolean(),
});
export type SetUpView = z.output<typeof setUpSchema>;

export const setUpEndpoints = {
  'GET /tenant/set-up': {
    summary: 'Which steps of setting the portal up are done',
    access: 'admin',
    response: setUpSchema,
  },
} as const satisfies Endpoints;
