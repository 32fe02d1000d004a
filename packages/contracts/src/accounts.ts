import { type Endpoints, idParams, pageOf, pageQuery, sortQuery } from './endpoint.ts';
import {
  emailSchema,
  newPasswordSchema,
  passwordSchema,
  requiredText,
  text,
  timestampSchema,
} from './fields.ts';
import { LANGUAGES } from './languages.ts';
import { CODE_LENGTH } from './limits.ts';
import { issue } from './messages.ts';
import { officeIdSchema } from './offices.ts';
import { z } from './zod.ts';

export const accountRole = z.enum(['user', 'staff', 'admin']);
export type AccountRole = z.output<typeof accountRole>;

export const userSchema = z
  .object({
    id: z.uuid(),
    email: z.string().describe('Empty if the account has only a number'),
    phone: z.string().describe('In international form. May be empty'),
    firstName: z.string().describe('May be empty, if the account began with a number'),
    lastName: z.string(),
    role: accountRole,
    language: z.enum(LANGUAGES).describe('Of the mails and texts that they get'),
    officeId: z.uuid().nullable().describe('The home office of a member of staff'),
    disabled: z.boolean(),
    hasPassword: z
      .boolean()
      .describe('An account that single sign-on or a texted code made starts without one'),
    twoStep: z
      .enum(['off', 'due', 'on'])
      .describe('While it is due, the account can do nothing but set it up'),
    createdAt: timestampSchema,
  })
  .meta({ id: 'User' });
export type UserView = z.output<typeof userSchema>;

export const newAccountSchema = z.object({
  firstName: requiredText(100, 'first_name_required'),
  lastName: requiredText(100, 'last_name_required'),
  email: emailSchema,
  password: newPasswordSchema('password_required'),
});

// A form asks for the password twice. A program need not.
const confirmPassword = passwordSchema('confirm_password_required').optional();
const passwordsAgree = z.refine<{ password: string; confirmPassword?: string }>(
  (input) => !input.confirmPassword || input.confirmPassword === input.password,
  { path: ['confirmPassword'], message: issue('passwords_differ') },
);

export const signUpSchema = newAccountSchema.extend({ confirmPassword }).check(passwordsAgree);

export const passwordResetSchema = z
  .object({
    email: emailSchema,
    password: newPasswordSchema('new_password_required'),
    confirmPassword,
  })
  .check(passwordsAgree);

export const signInSchema = z.object({
  email: emailSchema,
  password: passwordSchema('password_required'),
});

export const profileSchema = newAccountSchema
  .pick({ firstName: true, lastName: true })
  .extend({ language: z.enum(LANGUAGES) });

export const passwordChangeSchema = z
  .object({
    currentPassword: passwordSchema('current_password_required'),
    password: newPasswordSchema('new_password_required'),
    confirmPassword,
  })
  .check(passwordsAgree);

const userQuery = pageQuery.extend({
  q: text(200).optional(),
  role: accountRole.optional(),
  status: z.enum(['active', 'disabled']).optional(),
  ...sortQuery(z.enum(['createdAt', 'firstName', 'lastName', 'email', 'role'])),
});
export type UserQuery = z.output<typeof userQuery>;

const homeOffice = { officeId: officeIdSchema.nullable().describe('Staff only') };

const profileChangesSchema = profileSchema.extend(homeOffice).partial().strict();
export type ProfileChanges = z.output<typeof profileChangesSchema>;

const userChangesSchema = z
  .strictObject({ role: accountRole, disabled: z.boolean(), ...homeOffice })
  .partial();
export type UserChanges = z.output<typeof userChangesSchema>;

const codeSchema = z.object({
  code: z
    .string(issue('code_incomplete'))
    .trim()
    .regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), issue('code_incomplete')),
});

const codePurpose = z.enum(['sign-up', 'password-reset', 'sign-in', 'add-phone', 'add-email']);
export type CodePurpose = z.output<typeof codePurpose>;

export const pendingCodeSchema = z
  .object({
    email: z.string().describe('Empty if the code goes by text'),
    phone: z.string().describe('Empty if it goes by mail'),
    textFailed: z.boolean().describe('The latest text with the code will not arrive'),
    purpose: codePurpose,
    expiresAt: timestampSchema,
    mailFolder: z.string().nullable().describe('Where the mail was written, in a demo portal'),
    textFolder: z.string().nullable().describe('Where the text was written, in a demo portal'),
  })
  .meta({ id: 'PendingCode' });
export type PendingCodeView = z.output<typeof pendingCodeSchema>;

const sessionSchema = z.object({
  id: z.uuid(),
  current: z.boolean(),
  userAgent: z.string(),
  createdAt: timestampSchema,
  expiresAt: timestampSchema,
});
export type SessionView = z.output<typeof sessionSchema>;

export const accountEndpoints = {
  'POST /sign-ups': {
    summary: 'Start a sign-up. Mails a code and sets the pending cookie',
    access: 'visitor',
    beforeSignIn: true,
    body: signUpSchema,
    status: 202,
    response: pendingCodeSchema,
  },
  'POST /password-resets': {
    summary: 'Start a password reset. Mails a code and sets the pending cookie',
    access: 'visitor',
    beforeSignIn: true,
    body: passwordResetSchema,
    status: 202,
    response: pendingCodeSchema,
  },
  'GET /pending-code': {
    summary: 'What waits for a code in this browser',
    access: 'visitor',
    beforeSignIn: true,
    response: pendingCodeSchema,
  },
  'POST /pending-code/resend': {
    summary: 'Send a code again. A mail brings a new one, and a text the same while that works',
    access: 'visitor',
    beforeSignIn: true,
    status: 202,
    response: pendingCodeSchema,
  },
  'POST /pending-code/verify': {
    summary: 'Finish what waits for a code in this browser, and sign in',
    access: 'visitor',
    beforeSignIn: true,
    body: codeSchema.extend({
      newAccount: z
        .boolean()
        .optional()
        .describe('After number_long_unused: take the number off its old account, and start anew'),
    }),
    response: z.object({
      user: userSchema,
      purpose: codePurpose,
      heldBack: z
        .boolean()
        .describe('The number was long unused, so staff hold old reports of people for a check'),
    }),
  },
  'POST /sessions': {
    summary: 'Sign in. An account with two-step verification gets two_step_required instead',
    access: 'visitor',
    beforeSignIn: true,
    body: signInSchema,
    status: 201,
    response: z.object({ user: userSchema }),
  },
  'GET /sessions': {
    summary: 'My sign-ins',
    access: 'user',
    query: pageQuery,
    response: pageOf(sessionSchema),
  },
  'DELETE /sessions/current': { summary: 'Log out', access: 'visitor', beforeSignIn: true },
  'DELETE /sessions/:id': { summary: 'End one of my sign-ins', access: 'user', params: idParams },
  'GET /me': {
    summary: 'Who is signed in, if anyone',
    access: 'visitor',
    beforeSignIn: true,
    response: z.object({ user: userSchema.nullable() }),
  },
  'PATCH /me': {
    summary: 'Change my name, language or home office',
    access: 'user',
    body: profileChangesSchema,
    response: userSchema,
  },
  'PUT /me/password': {
    summary: 'Change my password, which ends my other sign-ins',
    access: 'user',
    body: passwordChangeSchema,
  },
  'GET /users': {
    summary: 'The portal’s accounts',
    access: 'admin',
    query: userQuery,
    response: pageOf(userSchema),
  },
  'PATCH /users/:id': {
    summary: 'Change an account’s role or home office, or disable or enable it',
    access: 'admin',
    params: idParams,
    body: userChangesSchema,
    response: userSchema,
  },
  'DELETE /users/:id': {
    summary: 'Delete an account. Its reports stay, for staff to manage',
    access: 'admin',
    params: idParams,
  },
  'DELETE /users/:id/sessions': {
    summary: 'End every sign-in of an account',
    access: 'admin',
    params: idParams,
  },
} as const satisfies Endpoints;
