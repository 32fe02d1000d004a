import { type Endpoints, idParams, inquiryStatusSchema } from '@reunion/contracts';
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

export const endpoints = {
  'POST /scans': {
    summary: 'Read a photo of an ID card, a driving licence or a passport',
    access: 'user',
    upload: { field: 'photo', maxFiles: 1 },
    status: 202,
    response: z.object({ id: z.uuid() }),
  },
  'GET /scans/:id': {
    summary: 'The state and result of my scan. It is kept for ten minutes',
    access: 'user',
    params: idParams,
    response: scanSchema,
  },
} as const satisfies Endpoints;
