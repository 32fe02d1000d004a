import type { Endpoints } from './endpoint.ts';
import { LANGUAGES } from './languages.ts';
import { reportQuery } from './report-query.ts';
import { z } from './zod.ts';

const list = {
  access: 'staff',
  query: reportQuery
    .omit({ limit: true, cursor: true, near: true })
    .extend({ language: z.enum(LANGUAGES).optional().describe('Of the headers') }),
} as const;

export const exportEndpoints = {
  'GET /exports/reports.csv': {
    summary: 'Every report that the filters let through, oldest first unless sorted',
    ...list,
    response: { download: ['text/csv'] },
  },
  'GET /exports/reports.xlsx': {
    summary: 'The same as a workbook',
    ...list,
    response: { download: ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet'] },
  },
  'GET /exports/portal.zip': {
    summary: 'All that the portal holds, with its photos',
    access: 'admin',
    response: { download: ['application/zip'] },
  },
  'GET /me/data.zip': {
    summary: 'All that the portal holds of me, with my photos',
    access: 'user',
    response: { download: ['application/zip'] },
  },
} as const satisfies Endpoints;
