import { pendingCodeSchema, userSchema } from './accounts.ts';
import type { Endpoints } from './endpoint.ts';
import { emailSchema, newPasswordSchema, phoneTextSchema, text } from './fields.ts';
import { issue } from './messages.ts';
import { proofSchema } from './two-step.ts';
import { z } from './zod.ts';

const phone = phoneTextSchema.min(1, issue('required'));

export const phoneCodeSchema = z.object({
  phone,
  firstName: text(100).optional().describe('For an account that is new, or has no name yet'),
  lastName: text(100).optional(),
});

export const newPhoneSchema = proofSchema.extend({ phone });

export const newEmailSchema = proofSchema.pick({ code: true }).extend({
  email: emailSchema,
  password: newPasswordSchema('password_required').describe('A new one, to sign in with'),
});

export const accountContactEndpoints = {
  'POST /phone-codes': {
    summary: 'Start a sign-in by phone. Texts a code and sets the pending cookie',
    access: 'visitor',
    beforeSignIn: true,
    body: phoneCodeSchema,
    status: 202,
    response: pendingCodeSchema,
  },
  'POST /me/phone': {
    summary: 'Add, change or confirm my number. Texts a code and sets the pending cookie',
    access: 'user',
    body: newPhoneSchema,
    status: 202,
    response: pendingCodeSchema,
  },
  'DELETE /me/phone': {
    summary: 'Take the number off my account, which must have an e-mail address',
    access: 'user',
    response: userSchema,
  },
  'POST /me/email': {
    summary: 'Add an address to an account that has none. Mails a code and sets the pending cookie',
    access: 'user',
    body: newEmailSchema,
    status: 202,
    response: pendingCodeSchema,
  },
} as const satisfies Endpoints;
