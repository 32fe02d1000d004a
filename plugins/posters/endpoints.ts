import { type Endpoints, idParams, LANGUAGES, reportIdsSchema } from '@reunion/contracts';
import * as z from 'zod';
import { LABELS_ON_A4, MAX_LABELS, PAPERS } from './paper.ts';

const sheet = {
  params: idParams,
  query: z.object({
    format: z.enum(['pdf', 'png']).default('pdf'),
    language: z.enum(LANGUAGES).optional().describe('Defaults to that of the request'),
  }),
  response: { download: ['application/pdf', 'image/png'] },
} as const;

const lossesSchema = z.object({
  shortened: z.array(z.string()).describe('What is shown only in part'),
  leftOut: z.array(z.string()).describe('What there is no room for'),
  unprintable: z.array(z.string()).describe('Letters that no font has. A blank stands for them'),
});
export type Losses = z.output<typeof lossesSchema>;

const previewSchema = lossesSchema.extend({ picture: z.string().describe('A data URL') });
export type Preview = z.output<typeof previewSchema>;

const labelsQuery = sheet.query.pick({ language: true }).extend({
  ids: z
    .preprocess(
      (value: string | string[]) => (typeof value === 'string' ? value.split(',') : value),
      reportIdsSchema(1, MAX_LABELS),
    )
    .describe('Joined by commas. A report that is gone is passed over'),
  paper: z.enum(PAPERS).default('roll').describe('A page a label, or sheets of 16'),
  skip: z.coerce
    .number<number>()
    .int()
    .min(0)
    .max(LABELS_ON_A4 - 1)
    .default(0)
    .describe('Places that are already used on the first A4 sheet'),
});
export type LabelsQuery = z.output<typeof labelsQuery>;

const labelsPreviewSchema = previewSchema.extend({ count: z.int().describe('Of labels') });
export type LabelsPreview = z.output<typeof labelsPreviewSchema>;

export const endpoints = {
  'GET /reports/:id/poster': {
    summary: 'The poster of a missing person: an A4 PDF, or a square picture to share',
    access: 'visitor',
    ...sheet,
  },
  'GET /reports/:id/poster/preview': {
    summary: 'A picture of the poster in that format, and what it does not show',
    access: 'visitor',
    ...sheet,
    response: previewSchema,
  },
  'GET /reports/:id/label': {
    summary: 'A shelf label, whose QR code opens the report for staff',
    access: 'staff',
    ...sheet,
  },
  'GET /reports/:id/label/preview': {
    summary: 'The label as a PNG, and what it does not show',
    access: 'staff',
    params: idParams,
    query: sheet.query.pick({ language: true }),
    response: previewSchema,
  },
  'GET /labels': {
    summary: 'The labels of many things, in one PDF',
    access: 'staff',
    query: labelsQuery,
    response: { download: ['application/pdf'] },
  },
  'GET /labels/preview': {
    summary: 'A picture of the first page of those labels, and what any of them does not show',
    access: 'staff',
    query: labelsQuery,
    response: labelsPreviewSchema,
  },
} as const satisfies Endpoints;
