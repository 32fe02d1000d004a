import { type Endpoints, pageOf } from './endpoint.ts';
import { requiredText, text } from './fields.ts';
import { z } from './zod.ts';

export const placeEndpoints = {
  'GET /places': {
    summary: 'One level of the place tree: all places directly in `parent`, by name',
    access: 'visitor',
    query: z.object({
      parent: text(1200).optional().describe('Names joined by /. Left out, the top level'),
    }),
    response: pageOf(z.object({ name: z.string() })),
  },
  'GET /places/search': {
    summary: 'Up to 10 places of any level whose names begin with the words of `q`',
    access: 'visitor',
    query: z.object({ q: requiredText(100) }),
    response: pageOf(z.object({ path: z.array(z.string()) })),
  },
  'PUT /places': {
    summary: 'Set the tenant’s own places directly in `parent`. Those of plugins remain',
    access: 'admin',
    body: z.strictObject({
      parent: z.array(requiredText(100)).max(11),
      names: z.array(requiredText(100)).max(1000),
    }),
  },
} as const satisfies Endpoints;
