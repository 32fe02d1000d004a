import type { Endpoints } from '@reunion/contracts';
import * as z from 'zod';

export const endpoints = {
  'GET /returns': {
    summary: 'How many things went back to their owners, and the portal’s thanks',
    access: 'user',
    response: z.object({ count: z.int(), line: z.string() }),
  },
} as const satisfies Endpoints;
