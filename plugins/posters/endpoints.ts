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

export const endpoints = {
  'GET /reports/:id/poster': {
    summary: 'The poster of a missing person: an A4 PDF, or a square picture to share',
    access: 'visitor',
    ...sheet,
  },
  'GET /reports/:id/label': {
    summary: 'A shelf label, whose QR code opens the report for staff',
    access: 'staff',
    ...sheet,
  },
} as const satisfies Endpoints;
