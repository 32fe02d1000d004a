import type { Endpoints } from './endpoint.ts';
import { text } from './fields.ts';
import { issue } from './messages.ts';
import { officeFilterSchema } from './offices.ts';
import { z } from './zod.ts';

export const MAX_FIGURE_MONTHS = 120;

const monthSchema = z.string().regex(/^(19|2\d)\d\d-(0[1-9]|1[0-2])$/, issue('not_a_month'));

export const figuresQuery = z.object({
  from: monthSchema.optional().describe('`YYYY-MM`. By default, eleven months before `to`'),
  to: monthSchema.optional().describe('By default this month, and never later'),
  office: officeFilterSchema.optional(),
  category: text(40).optional(),
});
export type FiguresQuery = z.output<typeof figuresQuery>;

const figuresSchema = z.object({
  opening: z.int().describe('In stock at the start'),
  received: z.int(),
  transferredIn: z.int(),
  reinstated: z.int().describe('Put back into stock, when a report was reopened or restored'),
  returned: z.int(),
  disposed: z.int(),
  transferredOut: z.int().describe('Counted when it arrives at the other office'),
  removed: z.int().describe('Written off, deleted, erased or merged'),
  closing: z.int().describe('In stock at the end'),
  returnRate: z
    .number()
    .nullable()
    .describe('From 0 to 1: how much of what was received here, then, has been returned by now'),
  daysToReturn: z.number().nullable().describe('The mean, from the day on which it was found'),
});
export type Figures = z.output<typeof figuresSchema>;

const figuresViewSchema = z.object({
  from: z.string(),
  to: z.string(),
  total: figuresSchema,
  months: z.array(figuresSchema.extend({ month: z.string() })),
  offices: z.array(figuresSchema.extend({ officeId: z.uuid().nullable() })),
  categories: z.array(figuresSchema.extend({ category: z.string() })),
});
export type FiguresView = z.output<typeof figuresViewSchema>;

export const figureEndpoints = {
  'GET /figures': {
    summary: 'What came in and went out, by month, office and category',
    access: 'staff',
    query: figuresQuery,
    response: figuresViewSchema,
  },
} as const satisfies Endpoints;
