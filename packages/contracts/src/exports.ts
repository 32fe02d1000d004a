import type { Endpoints } from './endpoint.ts';
import { figuresQuery } from './figures.ts';
import { LANGUAGES } from './languages.ts';
import { reportQuery } from './report-query.ts';
import { z } from './zod.ts';

const inLanguage = { language: z.enum(LANGUAGES).optional().describe('Of the headers') };
const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const listQuery = reportQuery.omit({ limit: true, cursor: true, near: true });
const list = { access: 'staff', query: listQuery.extend(inLanguage) } as const;

const registerQuery = listQuery.omit({ sort: true, order: true });
export type RegisterQuery = z.output<typeof registerQuery>;
const register = { access: 'staff', query: registerQuery.extend(inLanguage) } as const;

export const exportEndpoints = {
  'GET /exports/reports.csv': {
    summary: 'Every report that the filters let through, oldest first unless sorted',
    ...list,
    response: { download: ['text/csv'] },
  },
  'GET /exports/reports.xlsx': {
    summary: 'The same as a workbook',
    ...list,
    response: { download: [XLSX] },
  },
  'GET /exports/register.csv': {
    summary: 'Every found thing that the filters let through, by default in any status',
    ...register,
    response: { download: ['text/csv'] },
  },
  'GET /exports/register.xlsx': {
    summary: 'The same as a workbook',
    ...register,
    response: { download: [XLSX] },
  },
  'GET /exports/figures.csv': {
    summary: 'The figures, with a row for each month, office and category',
    access: 'staff',
    query: figuresQuery.extend(inLanguage),
    response: { download: ['text/csv'] },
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
