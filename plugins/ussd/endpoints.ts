import type { Endpoints } from '@reunion/contracts';
import * as z from 'zod';

// A gateway shows its own error for anything but a screen, so no field is refused here.
const field = z.string().catch('');

const stepSchema = z.object({
  sessionId: field,
  serviceCode: field,
  phoneNumber: field,
  text: field.describe('Every answer so far, joined by *'),
});
export type Step = Omit<z.output<typeof stepSchema>, 'serviceCode'>;

export const endpoints = {
  'POST /sessions/:secret': {
    summary: 'A gateway’s callback. Gives the next screen, which starts with CON or END',
    access: 'visitor',
    // A private portal has a screen that says so.
    beforeSignIn: true,
    params: z.object({ secret: z.string() }),
    form: true,
    body: stepSchema,
    response: 'text',
  },
  'POST /demo-sessions': {
    summary: 'The same for the page that plays a handset. Only a demo portal has it',
    access: 'visitor',
    body: z.strictObject({
      sessionId: z.string().max(100),
      phoneNumber: z.string().max(40),
      text: z.string().max(10_000),
    }),
    response: z.object({ screen: z.string() }),
  },
} as const satisfies Endpoints;
