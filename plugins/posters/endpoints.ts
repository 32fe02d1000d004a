import { type Endpoints, idParams, LANGUAGES } from '@reunion/contracts';
import * as z from 'zod';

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
} as const satisfies Endpoints;
