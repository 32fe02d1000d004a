import { directionSchema, subjectSchema } from './categories.ts';
import { pageQuery, sortQuery } from './endpoint.ts';
import { dateSchema, text } from './fields.ts';
import { z } from './zod.ts';

export const statusSchema = z.enum(['pending', 'open', 'resolved', 'hidden', 'expired']);
export type ReportStatus = z.output<typeof statusSchema>;

export const reportQuery = pageQuery.extend({
  q: text(200).optional(),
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
  place: text(1200).optional().describe('Names joined by /, from the widest level'),
  from: dateSchema.optional(),
  to: dateSchema.optional(),
  mine: z.stringbool().optional().describe('Only my own reports, in any status'),
  ...sortQuery(
    z
      .string()
      .regex(/^(createdAt|occurredOn|reference|status|place|email|properties\.[\w-]+)$/)
      .describe('Staff only. `email` is the contact’s'),
  ),
});
export type ReportQuery = z.output<typeof reportQuery>;
