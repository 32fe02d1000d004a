import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import { likenessSchema } from './matches.ts';
import { newReportSchema } from './report-input.ts';
import { reportSchema } from './reports.ts';
import { seenVersionsHeader } from './versions.ts';
import { z } from './zod.ts';

const duplicateSchema = likenessSchema.extend({ report: reportSchema });
export type DuplicateView = z.output<typeof duplicateSchema>;

const draftSchema = newReportSchema
  .pick({ category: true, direction: true, occurredOn: true, place: true, properties: true })
  .partial({ occurredOn: true });
export type ReportDraft = z.output<typeof draftSchema>;

export const duplicateEndpoints = {
  'POST /duplicate-checks': {
    summary: 'Up to five reports that an unsent one may repeat. Invalid values are passed over',
    access: 'user',
    body: draftSchema,
    response: pageOf(duplicateSchema),
  },
  'GET /reports/:id/duplicates': {
    summary: 'Up to five open reports that may be about the same person or thing',
    access: 'staff',
    params: idParams,
    response: pageOf(duplicateSchema),
  },
} as const satisfies Endpoints;

export const mergeEndpoints = {
  'POST /reports/:id/merge': {
    summary: 'Set a duplicate aside in favour of another report. Neither loses a value',
    access: 'staff',
    params: idParams,
    headers: seenVersionsHeader,
    body: z.strictObject({ intoId: z.uuid() }),
    response: reportSchema,
  },
  'POST /reports/:id/unmerge': {
    summary: 'Bring a merged report back',
    access: 'staff',
    params: idParams,
    headers: seenVersionsHeader,
    response: reportSchema,
  },
  'GET /reports/:id/merged': {
    summary: 'The reports that were merged into this one',
    access: 'staff',
    params: idParams,
    response: pageOf(reportSchema),
  },
} as const satisfies Endpoints;
