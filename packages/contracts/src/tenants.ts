import { brandFileSettings } from './brand-files.ts';
import { brandingSettings } from './branding-settings.ts';
import { subjectSchema } from './categories.ts';
import type { Endpoints } from './endpoint.ts';
import { requiredText } from './fields.ts';
import type { PlatformView } from './operator.ts';
import { placeSettings } from './place-settings.ts';
import { policySettings } from './policy-settings.ts';
import { ROLES } from './roles.ts';
import { signInSettings } from './sign-in-settings.ts';
import { z } from './zod.ts';

/** Every page carries these, so they hold nothing secret. Each has a default. */
export const tenantSettingsSchema = z.object({
  ...brandingSettings.shape,
  ...brandFileSettings.shape,
  ...policySettings.shape,
  ...signInSettings.shape,
  ...placeSettings.shape,
});
export type TenantSettings = z.output<typeof tenantSettingsSchema>;

type Changes<Shape extends z.ZodRawShape> = {
  [Key in keyof Shape]: z.ZodOptional<Shape[Key]>;
};

/** Without their defaults, which would put back every setting that a change does not name. */
function changesOf<Shape extends z.ZodRawShape>(shape: Shape): Changes<Shape>;
function changesOf(shape: z.ZodRawShape): z.ZodRawShape {
  return Object.fromEntries(
    Object.entries(shape).map(([key, schema]) => {
      const hasDefault = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
      return [key, z.optional(hasDefault ? schema.unwrap() : schema)];
    }),
  );
}

/** The settings that have no call of their own. Each one that is named is replaced whole. */
const settingsChangesSchema = z.strictObject(
  changesOf({ name: requiredText(100), ...brandingSettings.shape, ...policySettings.shape }),
);
export type SettingsChanges = z.output<typeof settingsChangesSchema>;

const settingsEditSchema = settingsChangesSchema.extend({
  expected: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The values that the edit began from. If one has changed since, nothing is saved'),
});
export type SettingsEdit = z.output<typeof settingsEditSchema>;

export const portalSchema = tenantSettingsSchema.extend({
  kind: z.literal('portal'),
  slug: z.string(),
  name: z.string(),
  demo: z.boolean(),
  sendsTexts: z.boolean().describe('It has a gateway, so people can sign in by phone'),
  subjects: z.array(subjectSchema).describe('Those with a category that is switched on'),
  plugins: z
    .array(z.object({ id: z.string(), access: z.enum(ROLES) }))
    .describe('The plugins that are on, each with the lowest role that may use it'),
});
export type PortalView = z.output<typeof portalSchema>;

/** What a host is. Every HTML page carries it, so that the first paint is already branded. */
export type SiteView = PortalView | PlatformView;

export const portalEndpoints = {
  'GET /site': {
    summary: 'The portal’s name, theme, settings and plugins',
    access: 'visitor',
    beforeSignIn: true,
    response: portalSchema,
  },
  'PATCH /tenant': {
    summary: 'Change the portal’s name, branding, content or policy',
    access: 'admin',
    body: settingsEditSchema,
    response: portalSchema,
  },
} as const satisfies Endpoints;
