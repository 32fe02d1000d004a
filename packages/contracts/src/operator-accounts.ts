import { newAccountSchema, signInSchema } from './accounts.ts';
import type { Endpoints } from './endpoint.ts';
import { z } from './zod.ts';

const signedIn = z.object({ operator: z.object({ email: z.string() }).nullable() });

export const operatorAccountSchema = newAccountSchema.pick({ email: true, password: true });

/** Served on the bare domain. */
export const operatorAccountEndpoints = {
  'POST /operators': {
    summary: 'Use a one-time link to add an operator, or to set an operator’s password. Signs in',
    access: 'visitor',
    body: operatorAccountSchema.extend({ secret: z.string().max(200) }),
    status: 201,
    response: signedIn,
  },
  'GET /operator/session': {
    summary: 'The operator who is signed in, if any',
    access: 'visitor',
    response: signedIn,
  },
  'POST /operator/session': {
    summary: 'Sign in to the console',
    access: 'visitor',
    body: signInSchema,
    status: 201,
    response: signedIn,
  },
  'DELETE /operator/session': { summary: 'Sign out of the console', access: 'visitor' },
} as const satisfies Endpoints;
