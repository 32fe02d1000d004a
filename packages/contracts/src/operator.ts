import { newAccountSchema } from './accounts.ts';
import { type Endpoints, pageOf, pageQuery } from './endpoint.ts';
import { requiredText, timestampSchema } from './fields.ts';
import { issue } from './messages.ts';
import { tenantSettingsSchema } from './tenants.ts';
import { z } from './zod.ts';

const RESERVED_SLUGS = new Set(['www', 'api', 'mail', 'smtp', 'static', 'assets', 'operator']);

export const newTenantSchema = z.object({
  slug: z
    .string()
    .regex(/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/, issue('slug_invalid'))
    // Browsers read `xn--` as an encoded name, and refuse the host if it does not decode.
    .refine(
      (slug) => !RESERVED_SLUGS.has(slug) && !slug.startsWith('xn--'),
      issue('slug_reserved'),
    ),
  name: requiredText(100),
  admin: newAccountSchema,
  settings: tenantSettingsSchema.prefault({}),
});
export type NewTenant = z.output<typeof newTenantSchema>;

const tenantSchema = z.object({
  id: z.uuid(),
  slug: z.string(),
  name: z.string(),
  url: z.string(),
  createdAt: timestampSchema,
});
export type TenantView = z.output<typeof tenantSchema>;

const platformSchema = z.object({
  kind: z.literal('platform'),
  demoPortals: z.array(z.object({ name: z.string(), url: z.string() })),
});
export type PlatformView = z.output<typeof platformSchema>;

/** Served on the bare domain. */
export const platformEndpoints = {
  'GET /site': { summary: 'The platform’s own page', access: 'visitor', response: platformSchema },
  'POST /tenants': {
    summary: 'Create a tenant with its first admin',
    access: 'operator',
    body: newTenantSchema,
    status: 201,
    response: tenantSchema,
  },
  'GET /tenants': {
    summary: 'The tenants, newest first',
    access: 'operator',
    query: pageQuery,
    response: pageOf(tenantSchema),
  },
} as const satisfies Endpoints;
