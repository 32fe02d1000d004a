import { subjectSchema } from './categories.ts';
import { z } from './zod.ts';

/** What a portal shows, and to whom. */
export const policySettings = z.object({
  private: z.boolean().default(false).describe('Only people who are signed in see anything'),
  reviewedSubjects: z
    .array(subjectSchema)
    .max(subjectSchema.options.length)
    .default([])
    .describe('Staff review the public’s reports of these first. Of found people they always do'),
  indexPeople: z.boolean().default(false).describe('Search engines may list reports of people'),
});
export type PolicySettings = z.output<typeof policySettings>;
