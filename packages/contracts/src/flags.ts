import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import { text, timestampSchema } from './fields.ts';
import { queueQuery } from './offices.ts';
import { hideReasonSchema } from './report-input.ts';
import { reportSchema } from './reports.ts';
import { seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

const FLAG_REASONS = ['wrong', 'scam', 'privacy', 'offensive', 'duplicate', 'other'] as const;

const newFlagSchema = z.strictObject({
  reason: z.enum(FLAG_REASONS),
  text: text(2000).default(''),
});
export type NewFlag = z.output<typeof newFlagSchema>;

const flagSchema = z.object({
  id: z.uuid(),
  reason: z.enum(FLAG_REASONS),
  text: z.string(),
  report: reportSchema,
  createdAt: timestampSchema,
});
export type FlagView = z.output<typeof flagSchema>;

export const flagEndpoints = {
  'POST /reports/:id/flags': {
    summary: 'Report a problem with a report. Only staff are told',
    access: 'visitor',
    params: idParams,
    body: newFlagSchema,
  },
  'GET /flags': {
    summary: 'The problems that staff have not dealt with, oldest first',
    access: 'staff',
    query: queueQuery,
    response: pageOf(flagSchema),
  },
  'POST /flags/:id/close': {
    summary: 'Dismiss a flag, or hide its report and so close all of that report’s flags',
    access: 'staff',
    params: idParams,
    headers: seenVersionsHeader,
    body: z.strictObject({
      hideReport: z.boolean().default(false),
      hiddenReason: hideReasonSchema.optional(),
    }),
  },
} as const satisfies Endpoints;
