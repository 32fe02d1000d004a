import { type Endpoints, pageOf, pageQuery } from './endpoint.ts';
import { keySchema, requiredText } from './fields.ts';
import { issue } from './messages.ts';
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

const propertyDefinitionSchema = z
  .object({
    key: keySchema,
    label: requiredText(80),
    type: z.enum([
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
    ]),
    visibility: z.enum(AUDIENCES),
    required: perDirection,
    staffExempt: z.boolean().optional().describe('Staff may leave it out though it is required'),
    searchable: z.boolean().default(false),
    matching: z.enum(['name', 'identifier', 'attribute']).optional(),
    options: z.array(requiredText(80)).max(200).optional(),
    min: z.number().optional(),
    max: z.number().optional(),
    whole: z.boolean().optional().describe('A number must have no fraction'),
    past: z.boolean().optional().describe('A date may not be in the future'),
  })
  .refine(({ type, options }) => (type !== 'select' && type !== 'multiSelect') || options?.length, {
    path: ['options'],
    message: issue('required'),
  });
export type PropertyDefinition = z.output<typeof propertyDefinitionSchema>;

export const categorySchema = z.object({
  key: keySchema,
  name: requiredText(80),
  subject: subjectSchema,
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
});
export type CategoryDefinition = z.output<typeof categorySchema>;
export type NewCategory = z.input<typeof categorySchema>;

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
} as const satisfies Endpoints;
