import { userSchema } from './accounts.ts';
import { type Endpoints, idParams } from './endpoint.ts';
import { passwordSchema, requiredText } from './fields.ts';
import { z } from './zod.ts';

const code = requiredText(40, 'two_step_code_required');

export const twoStepCodeSchema = z.object({ code });

export const proofSchema = z.object({
  password: passwordSchema('password_required').optional(),
  code: code.optional().describe('From the app, or a recovery code, in place of the password'),
});
export type Proof = z.output<typeof proofSchema>;

const offerSchema = z.object({
  key: z.string().describe('To type into an authenticator app'),
  uri: z.string().describe('The same as an otpauth: address, for a QR code'),
});
export type TwoStepOffer = z.output<typeof offerSchema>;

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()).describe('Shown this once') });

export const twoStepEndpoints = {
  'POST /sessions/two-step': {
    summary: 'Finish a sign-in that answered two_step_required, with an app’s or a recovery code',
    access: 'visitor',
    beforeSignIn: true,
    body: twoStepCodeSchema,
    status: 201,
    response: z.object({ user: userSchema }),
  },
  'GET /me/two-step': {
    summary: 'How many recovery codes I have left',
    access: 'user',
    response: z.object({ recoveryCodesLeft: z.int() }),
  },
  'POST /me/two-step/key': {
    summary: 'Get a new key for an authenticator app. Nothing changes until it is confirmed',
    access: 'user',
    body: proofSchema,
    response: offerSchema,
  },
  'PUT /me/two-step': {
    summary: 'Confirm the new key with one of its codes, which ends my other sign-ins',
    access: 'user',
    body: twoStepCodeSchema,
    response: recoveryCodes,
  },
  'POST /me/two-step/recovery-codes': {
    summary: 'Replace my recovery codes',
    access: 'user',
    body: proofSchema,
    response: recoveryCodes,
  },
  'POST /me/two-step/off': {
    summary: 'Turn my two-step verification off',
    access: 'user',
    body: proofSchema,
  },
  'DELETE /users/:id/two-step': {
    summary:
      'Turn off the two-step verification of someone who is locked out, and end their sign-ins',
    access: 'admin',
    params: idParams,
  },
  'PUT /tenant/two-step': {
    summary: 'Require two-step verification of staff and admins, or stop doing so',
    access: 'admin',
    body: z.strictObject({ required: z.boolean() }),
  },
} as const satisfies Endpoints;
