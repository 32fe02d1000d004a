import { z } from './zod.ts';

/** What the sign-in page must know. Each is changed by a call of its own, which checks it first. */
export const signInSettings = z.object({
  twoStepRequired: z
    .boolean()
    .default(false)
    .describe('Staff and admins need two-step verification'),
  signOnLabel: z
    .string()
    .max(60)
    .nullable()
    .default(null)
    .describe('The words on the single sign-on button, if there is one'),
});
