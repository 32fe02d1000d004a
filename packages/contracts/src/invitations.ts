import { accountRole, newAccountSchema, userSchema } from './accounts.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { emailSchema, timestampSchema } from './fields.ts';
import { LANGUAGES } from './languages.ts';
import { z } from './zod.ts';

export const INVITATION_DAYS = 7;

export const newInvitationSchema = z.strictObject({
  email: emailSchema,
  role: accountRole,
  language: z.enum(LANGUAGES).optional().describe('Of the mail. The portal’s own by default'),
});
export type NewInvitation = z.output<typeof newInvitationSchema>;

const invitationSchema = z
  .object({
    id: z.uuid(),
    email: z.string(),
    role: accountRole,
    invitedBy: z.string(),
    expired: z.boolean(),
    expiresAt: timestampSchema,
    noMailServer: z.boolean().describe('The mail is written to a folder of the server instead'),
  })
  .meta({ id: 'Invitation' });
export type InvitationView = z.output<typeof invitationSchema>;

const offerSchema = invitationSchema
  .pick({ email: true, role: true, invitedBy: true })
  .extend({ hasAccount: z.boolean() });
export type InvitationOffer = z.output<typeof offerSchema>;

export const inviteeSchema = newAccountSchema.omit({ email: true });
export type Invitee = z.output<typeof inviteeSchema>;

const link = z.object({ secret: z.string().max(200).describe('What follows the link’s #') });

export const invitationEndpoints = {
  'GET /invitations': {
    summary: 'The invitations that nobody has accepted yet',
    access: 'admin',
    query: pageQuery,
    response: pageOf(invitationSchema),
  },
  'POST /invitations': {
    summary: 'Mail an invitation, which replaces any earlier one to that address',
    access: 'admin',
    body: newInvitationSchema,
    status: 201,
    response: invitationSchema,
  },
  'POST /invitations/:id/resend': {
    summary: 'Mail a new link, which replaces the last one',
    access: 'admin',
    params: idParams,
    response: invitationSchema,
  },
  'DELETE /invitations/:id': { summary: 'Revoke an invitation', access: 'admin', params: idParams },
  'POST /invitation/read': {
    summary: 'What an invitation’s link offers. It does not use the link up',
    access: 'visitor',
    beforeSignIn: true,
    body: link,
    response: offerSchema,
  },
  'POST /invitation/accept': {
    summary: 'Make the invited account and sign in, or give an existing account the invited role',
    access: 'visitor',
    beforeSignIn: true,
    body: link.extend({
      account: inviteeSchema.optional().describe('Needed unless the address has an account'),
    }),
    response: z.object({ user: userSchema.nullable().describe('Null if nobody was signed in') }),
  },
} as const satisfies Endpoints;
