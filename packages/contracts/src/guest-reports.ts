import { type Endpoints, idParams } from './endpoint.ts';
import { text } from './fields.ts';
import { pickUpSchema } from './pick-ups.ts';
import { reportEndpoints } from './report-endpoints.ts';
import { newReportSchema } from './report-input.ts';
import { reportSchema } from './reports.ts';
import { idempotencyHeader } from './versions.ts';
import { z } from './zod.ts';

const receiptSchema = z.object({
  id: z.uuid(),
  reference: z.string(),
  accessKey: z.string().describe('For the Access-Key header'),
});
export type GuestReceipt = z.output<typeof receiptSchema>;

const guestReportSchema = z.object({
  ...reportSchema.shape,
  canText: z.boolean().describe('The portal can text a code to its contact’s number'),
  pickUp: pickUpSchema.nullable().describe('For a loss with a confirmed match'),
});
export type GuestReportView = z.output<typeof guestReportSchema>;

const withKey = z.object({ 'access-key': text(200).optional().describe('From the report’s 201') });

export const guestReportEndpoints = {
  'POST /guest-reports': {
    summary: 'Report without an account, with a phone or an e-mail. It waits for review',
    access: 'visitor',
    headers: idempotencyHeader,
    body: newReportSchema,
    upload: reportEndpoints['POST /reports'].upload,
    status: 201,
    response: receiptSchema,
  },
  'GET /guest-reports/:id': {
    summary: 'A guest’s report, as its reporter sees it',
    access: 'visitor',
    params: idParams,
    headers: withKey,
    response: guestReportSchema,
  },
  'DELETE /guest-reports/:id': {
    summary: 'Take back a guest’s report',
    access: 'visitor',
    params: idParams,
    headers: withKey,
  },
} as const satisfies Endpoints;
