import { newAccountSchema } from './accounts.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { emailSchema, requiredText, text, timestampSchema } from './fields.ts';
import { LANGUAGES } from './languages.ts';
import { issue } from './messages.ts';
import { ROLES } from './roles.ts';
import { DEFAULT_THEME } from './theme.ts';
import { z } from './zod.ts';

const RESERVED_SLUGS = new Set(['www', 'api', 'mail', 'smtp', 'static', 'assets', 'operator']);

function isTimeZone(timeZone: string): boolean {
  try {
    // PostgreSQL reads an offset such as +02:00 with the opposite sign.
    return /^[a-z]/i.test(timeZone) && Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const themeSchema = z.object({
  accent: z.string().regex(/^#[\da-fA-F]{6}$/),
  headings: z.enum(['sans', 'serif']),
});

export const tenantSettingsSchema = z.object({
  theme: themeSchema.default(DEFAULT_THEME),
  language: z.enum(LANGUAGES).default('en'),
  about: text(5000).default('').describe('Plain text. Blank lines part its paragraphs'),
  team: z
    .array(
      z.object({
        name: requiredText(100),
        role: text(100).default(''),
        bio: text(600).default(''),
      }),
    )
    .max(24)
    .default([]),
  contact: z
    .object({
      phone: text(40).default(''),
      email: z.union([z.literal(''), emailSchema]).default(''),
      location: text(200).default('Kigali, Rwanda'),
    })
    .prefault({}),
  emergencyNumbers: z
    .array(
      z.object({
        service: requiredText(60).describe('`police` and `child-helpline` are translated'),
        number: z.string().regex(/^\+?[\d ]{2,20}$/),
      }),
    )
    .max(6)
    .default([
      { service: 'police', number: '112' },
      { service: 'child-helpline', number: '116' },
    ]),
  indexPeople: z.boolean().default(false).describe('Search engines may list reports of people'),
  timeZone: z.string().refine(isTimeZone).default('Africa/Kigali'),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/)
    .default('RW'),
  placeLevels: z
    .array(requiredText(40))
    .min(1)
    .max(12)
    .default(['Country', 'Province', 'District', 'Sector', 'Cell', 'Village']),
  publicPlaceDepth: z
    .int()
    .min(0)
    .max(12)
    .default(3)
    .describe('How many levels of a found person’s place the public sees'),
});
export type TenantSettings = z.output<typeof tenantSettingsSchema>;

/** How many levels of a found person's place the public sees. It is never all of them. */
export function publicPlaceDepth(settings: TenantSettings): number {
  return Math.min(settings.publicPlaceDepth, settings.placeLevels.length - 1);
}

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

const portalSchema = tenantSettingsSchema.extend({
  kind: z.literal('portal'),
  slug: z.string(),
  name: z.string(),
  demo: z.boolean(),
  plugins: z
    .array(z.object({ id: z.string(), access: z.enum(ROLES) }))
    .describe('The plugins that are on, each with the lowest role that may use it'),
});
export type PortalView = z.output<typeof portalSchema>;

const platformSchema = z.object({
  kind: z.literal('platform'),
  demoPortals: z.array(z.object({ name: z.string(), url: z.string() })),
});
export type PlatformView = z.output<typeof platformSchema>;

/** What a host is. Every HTML page carries it, so that the first paint is already branded. */
export type SiteView = PortalView | PlatformView;

const pluginSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  enabled: z.boolean(),
  settings: z.record(z.string(), z.unknown()),
  health: z
    .object({ status: z.enum(['ok', 'working', 'degraded']), detail: z.string() })
    .nullable(),
});
export type PluginView = z.output<typeof pluginSchema>;

const failedJobSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  attempts: z.int(),
  error: z.string(),
  failedAt: timestampSchema,
});
export type FailedJobView = z.output<typeof failedJobSchema>;

export const portalEndpoints = {
  'GET /site': {
    summary: 'The portal’s name, theme, settings and plugins',
    access: 'visitor',
    response: portalSchema,
  },
} as const satisfies Endpoints;

export const pluginEndpoints = {
  'GET /tenant/plugins': {
    summary: 'The installed plugins, with their settings and health',
    access: 'admin',
    response: pageOf(pluginSchema),
  },
  'PUT /tenant/plugins/:id': {
    summary: 'Turn a plugin on or off, and set its settings',
    access: 'admin',
    params: z.object({ id: z.string() }),
    body: z.strictObject({
      enabled: z.boolean(),
      settings: z.record(z.string(), z.unknown()).optional(),
    }),
    response: pluginSchema,
  },
} as const satisfies Endpoints;

export const jobEndpoints = {
  'GET /jobs/summary': {
    summary: 'How much background work is waiting, and how much has failed',
    access: 'staff',
    response: z.object({ pending: z.int(), failed: z.int() }),
  },
  'GET /jobs/failed': {
    summary: 'The jobs that have used up their tries',
    access: 'admin',
    query: pageQuery,
    response: pageOf(failedJobSchema),
  },
  'POST /jobs/:id/retry': { summary: 'Run a failed job again', access: 'admin', params: idParams },
} as const satisfies Endpoints;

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
