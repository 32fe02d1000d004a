import { categorySchema } from './categories.ts';
import type { Endpoints } from './endpoint.ts';
import { officeSchema } from './offices.ts';
import { portalSchema } from './tenants.ts';
import { z } from './zod.ts';

export const APP_ICONS = ['any-192', 'any-512', 'maskable-192', 'maskable-512'] as const;
export type AppIcon = (typeof APP_ICONS)[number];

const manifestSchema = z.object({
  id: z.string(),
  name: z.string(),
  lang: z.string(),
  start_url: z.string(),
  scope: z.string(),
  display: z.literal('standalone'),
  theme_color: z.string(),
  background_color: z.string(),
  icons: z.array(
    z.object({ src: z.string(), type: z.string(), sizes: z.string(), purpose: z.string() }),
  ),
});
export type AppManifest = z.output<typeof manifestSchema>;

export const MAX_OFFLINE_PLACES = 1000;

const offlineFormsSchema = z.object({
  portal: portalSchema,
  categories: z.array(categorySchema),
  offices: z.array(officeSchema).describe('Those that are open'),
  places: z
    .array(z.array(z.string()))
    .describe(`Paths: as many whole levels, from the top, as ${MAX_OFFLINE_PLACES} places hold`),
});
export type OfflineForms = z.output<typeof offlineFormsSchema>;

export const offlineEndpoints = {
  'GET /brand/manifest': {
    summary: 'The web app manifest, with which a browser installs the portal',
    access: 'visitor',
    beforeSignIn: true,
    response: manifestSchema,
  },
  'GET /brand/icons/:name': {
    summary: 'An icon of the installed app, as PNG',
    access: 'visitor',
    beforeSignIn: true,
    params: z.object({ name: z.enum(APP_ICONS) }),
    response: 'image',
  },
  'GET /offline-forms': {
    summary: 'What the report forms need without a network',
    access: 'visitor',
    response: offlineFormsSchema,
  },
} as const satisfies Endpoints;
