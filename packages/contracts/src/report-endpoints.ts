import { type Endpoints, idParams, pageOf } from './endpoint.ts';
import { text } from './fields.ts';
import { MAX_PHOTOS_PER_REPORT } from './limits.ts';
import { newReportSchema, reportChangesSchema } from './report-input.ts';
import { reportQuery } from './report-query.ts';
import { outcomeSchema, photoSizeSchema, reportSchema } from './reports.ts';
import { idempotencyHeader, ifMatchHeader } from './versions.ts';
import { z } from './zod.ts';

const photoUpload = {
  field: 'photos',
  maxFiles: MAX_PHOTOS_PER_REPORT,
  bodyField: 'report',
} as const;

export const reportEndpoints = {
  'POST /reports': {
    summary: 'Post a report',
    access: 'user',
    headers: idempotencyHeader.extend({
      'expected-account': z
        .uuid()
        .optional()
        .describe('The account that wrote it. If another is signed in by now: 401'),
    }),
    body: newReportSchema,
    upload: photoUpload,
    status: 201,
    response: reportSchema,
  },
  'GET /reports': {
    summary: 'The reports that the viewer may see, newest first',
    access: 'visitor',
    query: reportQuery,
    response: pageOf(reportSchema),
  },
  'GET /reports/:id': {
    summary: 'One report',
    access: 'visitor',
    params: idParams,
    response: reportSchema,
  },
  'PATCH /reports/:id': {
    summary: 'Edit, publish, resolve, hide or reopen a report, or add and remove its photos',
    access: 'user',
    params: idParams,
    headers: ifMatchHeader.extend(idempotencyHeader.shape),
    body: reportChangesSchema,
    upload: photoUpload,
    response: reportSchema,
  },
  'GET /reports/:id/outcomes': {
    summary: 'The outcomes with which I can resolve a report now',
    access: 'user',
    params: idParams,
    response: z.object({ outcomes: z.array(outcomeSchema) }),
  },
  'DELETE /reports/:id': {
    summary: 'Delete a report. It can be restored for 30 days',
    access: 'user',
    params: idParams,
    headers: ifMatchHeader,
  },
  'POST /reports/:id/restore': {
    summary: 'Undo the deletion of a report',
    access: 'user',
    params: idParams,
    response: reportSchema,
  },
  'GET /photos/:id': {
    summary: 'A photo of a report that the viewer may see',
    access: 'visitor',
    params: idParams,
    query: z.object({
      size: photoSizeSchema.default('large'),
      key: text(100).optional().describe('Part of the addresses in a guest’s own report'),
    }),
    response: 'image',
  },
} as const satisfies Endpoints;
