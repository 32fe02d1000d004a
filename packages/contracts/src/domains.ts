import type { Endpoints } from './endpoint.ts';
import { requiredText } from './fields.ts';
import { z } from './zod.ts';

const domainBody = z.object({ domain: requiredText(300, 'domain_invalid') });

const domainsSchema = z.object({
  subdomainUrl: z.string().describe('The address that always works'),
  own: z
    .object({
      domain: z.string().describe('As people read it, which for DNS may be spelt otherwise'),
      url: z.string(),
      verified: z.boolean(),
      lapsed: z.boolean().describe('It was verified until its TXT record went'),
      records: z.array(
        z.object({ type: z.enum(['CNAME', 'TXT']), name: z.string(), value: z.string() }),
      ),
    })
    .nullable(),
});
export type DomainsView = z.output<typeof domainsSchema>;

export const domainEndpoints = {
  'GET /tenant/domain': {
    summary: 'The portal’s own domain, and the DNS records that it needs',
    access: 'admin',
    response: domainsSchema,
  },
  'PUT /tenant/domain': {
    summary: 'Claim a domain. Nothing changes for anyone until it is verified',
    access: 'admin',
    body: domainBody,
    response: domainsSchema,
  },
  'POST /tenant/domain/verify': {
    summary: 'Look up the claimed domain’s TXT record, and use the domain only if that is right',
    access: 'admin',
    body: domainBody,
    response: domainsSchema,
  },
  'DELETE /tenant/domain': {
    summary: 'Give up the domain, or the claim to it',
    access: 'admin',
    response: domainsSchema,
  },
} as const satisfies Endpoints;
