import { z } from './zod.ts';

/** What a portal shows, and to whom. */
export const policySettings = z.object({
  private: z.boolean().default(false).describe('Only people who are signed in see anything'),
  indexPeople: z.boolean().default(false).describe('Search engines may list reports of people'),
});
