import { directionSchema, subjectSchema } from './categories.ts';
import { pageQuery, sortQuery } from './endpoint.ts';
import { dateSchema, requiredText, text } from './fields.ts';
import { issue } from './messages.ts';
import { deskFilterSchema, officeFilterSchema } from './offices.ts';
import { z } from './zod.ts';

export const statusSchema = z.enum(['pending', 'open', 'resolved', 'hidden', 'expired']);
export type ReportStatus = z.output<typeof statusSchema>;

const MAX_PROPERTY_FILTERS = 20;

/** What a list is narrowed by, and what a saved search keeps. */
export const reportFilters = z.object({
  q: text(200)
    .optional()
    .describe('Words, or a whole document number. The closest reports come first'),
  category: text(40).optional(),
  subject: subjectSchema.optional(),
  direction: directionSchema.optional(),
  status: z
    .preprocess(
      (value: string | ReportStatus[]) => (typeof value === 'string' ? value.split(',') : value),
      z.array(statusSchema),
    )
    .optional()
    .describe('One or more, joined by commas. Hidden and expired reports come only when asked for'),
  place: text(1200)
    .optional()
    .describe('Names joined by /, from the widest level. A / in a name has a backslash before it'),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  properties: z
    .record(z.string().regex(/^[a-zA-Z][\w-]{0,39}(\.from|\.to)?$/), requiredText(200))
    .refine(
      (filters) => Object.keys(filters).length <= MAX_PROPERTY_FILTERS,
      issue('too_many', { max: MAX_PROPERTY_FILTERS }),
    )
    .optional()
    .describe(
      'In a URL, `properties.colour=red`. Numbers and dates also take `properties.age.from` and `properties.age.to`',
    ),
});
export type ReportFilters = z.output<typeof reportFilters>;

export const stockFilters = z
  .object({
    office: officeFilterSchema.describe('Staff only. An office’s id, or `none`'),
    desk: deskFilterSchema,
    inStock: z.stringbool().describe('Staff only. Found things that staff have, in any status'),
    due: z.stringbool().describe('Staff only. Things in stock that have been held for their time'),
    container: z.uuid().describe('Staff only. What is inside this item'),
  })
  .partial();
export type StockFilters = z.output<typeof stockFilters>;

export const reportQuery = pageQuery.extend({
  ...reportFilters.shape,
  ...stockFilters.shape,
  mine: z.stringbool().optional().describe('Only my own reports, in any status'),
  near: z
    .stringbool()
    .optional()
    .describe('False leaves out the reports that lack a word of `q`, as `sort` and `order` do'),
  ...sortQuery(
    z
      .string()
      .regex(/^(createdAt|occurredOn|reference|status|place|email|properties\.[\w-]+)$/)
      .describe('Staff only. `email` is the contact’s'),
  ),
});
export type ReportQuery = z.output<typeof reportQuery>;
