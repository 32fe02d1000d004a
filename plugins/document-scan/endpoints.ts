import {
  type Endpoints,
  inquiryStatusSchema,
  readsInquiry,
  startsInquiry,
} from '@reunion/contracts';
import * as z from 'zod';

const scanSchema = z.object({
  id: z.uuid(),
  status: inquiryStatusSchema,
  properties: z
    .object({
      documentType: z.string(),
      nameOnDocument: z.string(),
      documentNumber: z.string(),
      placeOfIssue: z.string(),
    })
    .partial()
    .describe('By the keys of the document category. What could not be read for sure is left out'),
});
export type ScanView = z.output<typeof scanSchema>;

const readScan = {
  summary: 'The state and result of my scan. It is kept for ten minutes',
  access: 'user',
  ...readsInquiry,
  response: scanSchema,
} as const;

export const endpoints = {
  'POST /scans': {
    summary: 'Read a photo of an ID card, a driving licence or a passport',
    access: 'user',
    upload: { field: 'photo', maxFiles: 1 },
    ...startsInquiry(readScan),
  },
  'GET /scans/:id': readScan,
} as const satisfies Endpoints;
