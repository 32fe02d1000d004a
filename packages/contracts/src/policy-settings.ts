import { z } from './zod.ts';

/** What a portal shows, and to whom. */
export const policySettings = z.object({
  indexPeople: z.boolean().default(false).describe('Search engines may list reports of people'),
});
