import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { requiredText, timestampSchema } from './fields.ts';
import { reportSchema } from './reports.ts';
import { proofSchema } from './two-step.ts';
import { z } from './zod.ts';

export const retentionEndpoints = {
  'POST /reports/:id/renew': {
    summary: 'Start a report’s time anew, and reopen it if it has expired',
    access: 'user',
    params: idParams,
    response: reportSchema,
  },
  'GET /deleted-reports': {
    summary: 'The deleted reports that I can still restore',
    access: 'user',
    query: pageQuery,
    response: pageOf(z.object({ report: reportSchema, restorableUntil: timestampSchema })),
  },
  'POST /reports/:id/erase': {
    summary: 'Erase a report and its merged duplicates at once and for good, also if it is deleted',
    access: 'admin',
    params: idParams,
  },
} as const satisfies Endpoints;

/** What is closed to API keys. */
export const rightsEndpoints = {
  'POST /contacts/confirm': {
    summary: 'Agree to get the news of a report that names me as its contact',
    access: 'visitor',
    beforeSignIn: true,
    body: z.strictObject({ token: requiredText(200) }),
    response: z.object({ reference: z.string() }),
  },
  'POST /renewals': {
    summary: 'Renew a report with the token of a reminder',
    access: 'visitor',
    beforeSignIn: true,
    body: z.strictObject({ token: requiredText(200) }),
    response: z.object({ reference: z.string(), expiresAt: timestampSchema.nullable() }),
  },
  'POST /me/erase': {
    summary: 'Erase my account, my reports and my messages for good',
    access: 'user',
    body: proofSchema,
  },
  'POST /users/:id/erase': {
    summary: 'Do the same for someone who has asked staff to',
    access: 'admin',
    params: idParams,
  },
} as const satisfies Endpoints;
