import { type Endpoints, pageOf, pageQuery } from './endpoint.ts';
import { keySchema, requiredText } from './fields.ts';
import { LANGUAGES } from './languages.ts';
import { issue } from './messages.ts';
import { hasOptions } from './property-traits.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

export const directionSchema = z.enum(['lost', 'found']);
export type Direction = z.output<typeof directionSchema>;

export const subjectSchema = z.enum(['person', 'document', 'item']);
export type Subject = z.output<typeof subjectSchema>;

/** The directions in which a rule applies. `true` is short for both, `false` for neither. */
const perDirection = z
  .preprocess(
    (value: boolean | Direction[]) =>
      typeof value === 'boolean' ? directionSchema.options.filter(() => value) : value,
    z.array(directionSchema).max(2),
  )
  .default([]);

const translationsSchema = z
  .partialRecord(z.enum(LANGUAGES), requiredText(80))
  .describe('Shown instead to those who read that language');
export type Translations = z.output<typeof translationsSchema>;

const optionLabelSchema = z.object({
  value: requiredText(80),
  label: requiredText(80),
  translations: translationsSchema.optional(),
});
export type OptionLabel = z.output<typeof optionLabelSchema>;

export const PROPERTY_TYPES = [
  'text',
  'longText',
  'number',
  'date',
  'boolean',
  'select',
  'multiSelect',
  'phone',
  'email',
  'identifier',
] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];

export const propertyDefinitionSchema = z
  .object({
    key: keySchema,
    label: requiredText(80),
    translations: translationsSchema.optional(),
    type: z.enum(PROPERTY_TYPES),
    visibility: z.enum(AUDIENCES),
    required: perDirection,
    staffExempt: z.boolean().optional().describe('Staff may leave it out though it is required'),
    searchable: z.boolean().default(false),
    matching: z.enum(['name', 'identifier', 'attribute']).optional(),
    options: z.array(requiredText(80)).max(200).optional().describe('The values that are stored'),
    optionLabels: z
      .array(optionLabelSchema)
      .optional()
      .describe('Renames or translates options. One that has no entry is shown as it is stored'),
    min: z.number().optional(),
    max: z.number().optional(),
    whole: z.boolean().optional().describe('A number must have no fraction'),
    past: z.boolean().optional().describe('A date may not be in the future'),
  })
  .refine(({ type, options }) => !hasOptions(type) || options?.length, {
    path: ['options'],
    message: issue('required'),
  })
  .refine(({ options = [] }) => new Set(options).size === options.length, {
    path: ['options'],
    message: issue('option_repeated'),
  })
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, {
    path: ['max'],
    message: issue('range_reversed'),
  });
export type PropertyDefinition = z.output<typeof propertyDefinitionSchema>;

/** Null is never. */
const days = z.int().min(14).max(36_500).nullable().default(null);

const holdDaysSchema = z
  .int()
  .min(1)
  .max(3650)
  .describe('A found thing is due for disposal this long after the day it was found');
const DEFAULT_HOLD_DAYS = 60;

export const categorySchema = z.object({
  key: keySchema,
  name: requiredText(80),
  translations: translationsSchema.default({}),
  subject: subjectSchema,
  enabled: z.boolean().default(true).describe('Off, it takes no reports and shows none in public'),
  properties: z
    .array(propertyDefinitionSchema)
    .max(60)
    .superRefine((properties, ctx) => {
      for (const [index, { key }] of properties.entries()) {
        if (properties.findIndex((other) => other.key === key) < index) {
          ctx.addIssue({ code: 'custom', path: [index, 'key'], message: issue('key_taken') });
        }
      }
    }),
  nameRequired: perDirection.describe('At least one of the name properties must be given'),
  photoRequired: perDirection.describe('Staff are exempt'),
  fullPlaceRequired: perDirection.describe('Staff are exempt'),
  expiresAfterDays: days.describe(
    'An open report expires this long after it was posted or renewed',
  ),
  deletesAfterDays: days.describe('A closed report is deleted this long after its last change'),
  holdDays: holdDaysSchema.default(DEFAULT_HOLD_DAYS),
});
export type CategoryDefinition = z.output<typeof categorySchema>;
export type NewCategory = z.input<typeof categorySchema>;

const versionSchema = z.int().describe('Rises with each edit of the definition');

export const editableCategorySchema = categorySchema.extend({
  version: versionSchema,
  archived: z.array(propertyDefinitionSchema).describe('Removed properties. Their values are kept'),
});
export type EditableCategory = z.output<typeof editableCategorySchema>;

const categoryEditSchema = categorySchema.omit({ key: true, subject: true, enabled: true }).extend({
  version: versionSchema.describe('The version that this edit began from'),
  holdDays: holdDaysSchema.optional().describe('If it is left out, it stays as it is'),
  restore: z.array(keySchema).default([]).describe('Archived keys that are meant to come back'),
  confirmWider: z.boolean().default(false).describe('Stored values may be shown to more people'),
});
export type CategoryEdit = z.output<typeof categoryEditSchema>;

const keyParams = z.object({ key: keySchema });

export const categoryEndpoints = {
  'GET /categories': {
    summary: 'The categories, with the property definitions that drive forms',
    access: 'visitor',
    query: pageQuery,
    response: pageOf(categorySchema),
  },
  'POST /categories': {
    summary: 'Add a category',
    access: 'admin',
    body: categorySchema,
    status: 201,
    response: categorySchema,
  },
  'GET /categories/:key': {
    summary: 'A category, with its version and its archived properties',
    access: 'admin',
    params: keyParams,
    response: editableCategorySchema,
  },
  'PUT /categories/:key': {
    summary: 'Edit a category. A property that is left out is archived',
    access: 'admin',
    params: keyParams,
    body: categoryEditSchema,
    response: editableCategorySchema,
  },
  'PATCH /categories/:key': {
    summary: 'Switch a category on or off',
    access: 'admin',
    params: keyParams,
    body: z.strictObject({ enabled: z.boolean() }),
    response: editableCategorySchema,
  },
} as const satisfies Endpoints;
