import { type Endpoints, text } from '@reunion/contracts';
import * as z from 'zod';

const setupSchema = z.object({
  deliveries: z.url(),
  replies: z.url(),
  optOuts: z.url(),
  sandbox: z.boolean().describe('Texts go to the provider’s simulator, and to no phone'),
});
export type Setup = z.output<typeof setupSchema>;

const field = text(200).default('');

const callback = {
  access: 'visitor',
  beforeSignIn: true,
  params: z.object({ key: z.string() }),
  form: true,
  response: 'text',
} as const;

export const endpoints = {
  'GET /setup': {
    summary: 'The callback addresses for the provider’s dashboard. They hold a secret key',
    access: 'admin',
    response: setupSchema,
  },
  'POST /callback-keys': {
    summary: 'Replace the key in the callback addresses. The old ones stop working at once',
    access: 'admin',
    status: 201,
    response: setupSchema,
  },
  'POST /deliveries/:key': {
    summary: 'For Africa’s Talking: a delivery report',
    ...callback,
    body: z.object({ id: field, status: field, failureReason: field }),
  },
  'POST /replies/:key': {
    summary: 'For Africa’s Talking: a text from a phone',
    ...callback,
    body: z.object({ from: field, text: z.string().default('') }),
  },
  'POST /opt-outs/:key': {
    summary: 'For Africa’s Talking: a number has opted out of the sender’s texts',
    ...callback,
    body: z.object({ phoneNumber: field }),
  },
} as const satisfies Endpoints;
