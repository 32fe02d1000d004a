import { z } from './zod.ts';

export const signInSettings = z.object({});
