import { newAccountSchema } from './accounts.ts';
import type { Endpoints } from './endpoint.ts';
import { requiredText } from './fields.ts';
import { slugSchema, subdomainQuery, subdomainSchema } from './subdomains.ts';
import { z } from './zod.ts';

/** It has no password: that is for whoever proves the address to choose. */
export const portalRequestSchema = z.object({
  slug: slugSchema,
  name: requiredText(100),
  admin: newAccountSchema.omit({ password: true }),
});
export type PortalRequestDetails = z.output<typeof portalRequestSchema>;

/** It names the subdomain again, since another enterprise may have taken the first meanwhile. */
export const portalConfirmationSchema = z.object({
  slug: slugSchema,
  password: newAccountSchema.shape.password,
});
export type PortalConfirmation = z.output<typeof portalConfirmationSchema>;

const link = z.object({ secret: z.string().max(200).describe('What follows the # of the link') });

/** Served on the bare domain, while the operator lets enterprises sign up. */
export const portalRequestEndpoints = {
  'GET /portal-requests/subdomains': {
    summary: 'Whether an enterprise can have this subdomain',
    access: 'visitor',
    query: subdomainQuery,
    response: subdomainSchema,
  },
  'POST /portal-requests': {
    summary: 'Ask for a portal. A link is mailed to its admin',
    access: 'visitor',
    body: portalRequestSchema,
  },
  'POST /portal-requests/read': {
    summary: 'What a mailed link asks for',
    access: 'visitor',
    body: link,
    response: portalRequestSchema,
  },
  'POST /portal-requests/confirm': {
    summary: 'Create the portal that a mailed link asks for',
    access: 'visitor',
    body: portalConfirmationSchema.extend(link.shape),
    status: 201,
    response: z.object({ name: z.string(), url: z.string() }),
  },
} as const satisfies Endpoints;
