import type { Endpoints } from '@reunion/contracts';
import * as z from 'zod';

const setupSchema = z.object({
  configuration: z.string().describe('The lines for kannel.conf. They hold the key for replies'),
});

export const endpoints = {
  'GET /setup': {
    summary: 'What to put into Kannel’s configuration',
    access: 'admin',
    response: setupSchema,
  },
  'POST /callback-keys': {
    summary: 'Replace the key for replies. The old one stops working at once',
    access: 'admin',
    status: 201,
    response: setupSchema,
  },
  'GET /deliveries/:token': {
    summary: 'For Kannel: the delivery report of the one text that the token was made for',
    access: 'visitor',
    beforeSignIn: true,
    params: z.object({ token: z.string() }),
    query: z.object({
      status: z.string().default('').describe('1: delivered. 2: not delivered. 16: rejected'),
      answer: z.string().default('').describe('What the network said'),
    }),
    // Kannel takes a 204 for a failure.
    response: 'text',
  },
  'GET /replies/:key': {
    summary: 'For Kannel: a text from a phone. The answer is empty',
    access: 'visitor',
    beforeSignIn: true,
    params: z.object({ key: z.string() }),
    query: z.object({ from: z.string().default(''), text: z.string().default('') }),
    response: 'text',
  },
} as const satisfies Endpoints;
