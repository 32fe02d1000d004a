import { userSchema } from './accounts.ts';
import type { Endpoints } from './endpoint.ts';
import { requiredText, text } from './fields.ts';
import { issue } from './messages.ts';
import { z } from './zod.ts';

const DOMAIN = /^[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;

const newAccountRole = z.enum(['user', 'staff']).nullable();

export const signOnSchema = z.strictObject({
  issuer: requiredText(500),
  clientId: requiredText(500),
  clientSecret: text(2000).optional().describe('Left out or empty, the stored one is kept'),
  label: requiredText(60),
  domains: z
    .array(text(253).toLowerCase())
    .max(50)
    .refine((domains) => domains.every((one) => DOMAIN.test(one)), issue('mail_domain_invalid'))
    .default([])
    .describe('Only addresses at exactly these domains may sign on. Empty allows all'),
  newAccountRole: newAccountRole
    .default(null)
    .describe('The role of an account that a first sign-on makes. Null makes none'),
});
export type SignOnInput = z.output<typeof signOnSchema>;

const signOnViewSchema = z.object({
  redirectUris: z.array(z.string()).describe('To register with the provider'),
  provider: z
    .object({
      issuer: z.string(),
      clientId: z.string(),
      label: z.string(),
      domains: z.array(z.string()),
      newAccountRole,
    })
    .nullable(),
});
export type SignOnView = z.output<typeof signOnViewSchema>;

export const signOnEndpoints = {
  'GET /tenant/sign-on': {
    summary: 'The portal’s OpenID Connect provider, without its secret',
    access: 'admin',
    response: signOnViewSchema,
  },
  'PUT /tenant/sign-on': {
    summary: 'Check an OpenID Connect provider, and offer it on the sign-in page',
    access: 'admin',
    body: signOnSchema,
    response: signOnViewSchema,
  },
  'DELETE /tenant/sign-on': { summary: 'Turn single sign-on off', access: 'admin' },
  'POST /sign-ons': {
    summary: 'Start a single sign-on. Sets a cookie, and gives the address to send the browser to',
    access: 'visitor',
    beforeSignIn: true,
    response: z.object({ url: z.string() }),
  },
  'POST /sign-ons/finish': {
    summary: 'Finish a single sign-on in the browser that started it, and sign in',
    access: 'visitor',
    beforeSignIn: true,
    body: z.object({
      query: z.string().max(10_000).describe('The query string that the provider sent back'),
    }),
    status: 201,
    response: z.object({ user: userSchema }),
  },
} as const satisfies Endpoints;
