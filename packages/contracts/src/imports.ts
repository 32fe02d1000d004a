import { DATE_ORDERS } from './calendar.ts';
import { directionSchema } from './categories.ts';
import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { requiredText, text, timestampSchema } from './fields.ts';
import { MAX_IMPORT_COLUMNS, MAX_IMPORT_MEGABYTES } from './limits.ts';
import { issue } from './messages.ts';
import { reportSchema } from './reports.ts';
import { AUDIENCES } from './roles.ts';
import { z } from './zod.ts';

const MAX_OVERRULED_ROWS = 5000;

const countsSchema = z.object({
  total: z.int(),
  added: z.int().describe('New reports'),
  updated: z.int().describe('Reports that their source has changed since it last sent them'),
  notes: z.int(),
  known: z.int().describe('Left out, since they are here already'),
  rejected: z.int(),
  kept: z.int().describe('Left in place by an undo, since someone has worked on them'),
});
export type ImportCounts = z.output<typeof countsSchema>;

const optionsSchema = z
  .object({
    dateOrder: z.enum(DATE_ORDERS).exclude(['year-first']).describe('Defaults to the portal’s'),
    decimalMark: z.enum(['.', ',']).describe('Defaults to what each column shows'),
    audience: z
      .enum(AUDIENCES)
      .describe(
        'For rows that name none. Without it a found adult’s is `staff`, as a found child’s always is',
      ),
    equalRows: z
      .enum(['add', 'leave-out'])
      .describe(
        'For a spreadsheet’s rows that equal imported ones. By default only those of the same file are left out',
      ),
    addRows: z
      .array(z.int().min(1))
      .max(MAX_OVERRULED_ROWS)
      .describe('The numbers of a spreadsheet’s rows to add though they are here already'),
  })
  .partial();
export type ImportOptions = z.output<typeof optionsSchema>;

const noticeSchema = z.object({
  code: z.enum([
    'encoding_guessed',
    'no_name_column',
    'no_date_column',
    'photos_without_zip',
    'other_sheets',
    'unknown_places',
    'read_like',
    'equal_rows',
    'reunited_children',
  ]),
  names: z.array(z.string()).optional(),
  rows: z.int().optional().describe('How many rows it concerns'),
});
export type ImportNotice = z.output<typeof noticeSchema>;

const importSchema = z.object({
  id: z.uuid(),
  fileName: z.string(),
  format: z.string().nullable().describe('A plugin’s id, or null for a spreadsheet'),
  category: z.string(),
  direction: directionSchema,
  state: z.enum(['checking', 'draft', 'running', 'done', 'failed', 'undoing', 'undone']),
  counts: countsSchema.describe(
    'Of a draft, what would happen. After that, what has happened so far',
  ),
  matched: z
    .int()
    .nullable()
    .describe(
      'After the last row: how many of `counts.added` have been matched and made ready for photo and item search',
    ),
  failure: z.string().nullable().describe('Why it stopped'),
  rejectedKept: z.boolean().describe('The rejected rows can still be downloaded'),
  createdAt: timestampSchema,
});
export type ImportView = z.output<typeof importSchema>;

const previewRowSchema = reportSchema
  .pick({
    category: true,
    direction: true,
    status: true,
    outcome: true,
    audience: true,
    occurredOn: true,
    place: true,
    comment: true,
    properties: true,
    contact: true,
    keptAt: true,
    officeId: true,
  })
  .extend({
    row: z.int().describe('As a spreadsheet numbers it'),
    action: z.enum(['added', 'updated', 'known']),
    reference: z.string().nullable(),
    photos: z.array(z.string()),
  });
export type PreviewRow = z.output<typeof previewRowSchema>;

const knownRowSchema = z.object({
  row: z.int(),
  text: z.string().describe('The beginning of its cells'),
  overruled: z.boolean().describe('The options have it added all the same'),
  report: reportSchema
    .pick({ id: true, reference: true, title: true })
    .extend({ deleted: z.boolean() })
    .describe('The one that it is taken for'),
});
export type KnownRow = z.output<typeof knownRowSchema>;

const previewSchema = importSchema.extend({
  encoding: z.string().nullable().describe('In which a CSV file was read'),
  sheet: z.string().nullable().describe('Which sheet of a workbook was read'),
  headerRow: z.int().nullable().describe('Which row was taken for the header. 0 is none'),
  columns: z.array(z.object({ header: z.string(), field: z.string().nullable() })),
  fields: z
    .array(z.object({ field: z.string(), label: z.string() }))
    .describe('What a column can be'),
  options: optionsSchema,
  notices: z.array(noticeSchema),
  photoCount: z.int().nullable().describe('In the ZIP, if there is one'),
  rows: z
    .array(previewRowSchema)
    .describe('Of a draft, the first 100 good rows as they will be stored'),
  knownRows: pageOf(knownRowSchema).describe('The first page of `GET /imports/:id/known-rows`'),
  errors: z
    .array(
      z.object({
        row: z.int(),
        column: z.string(),
        value: z.string(),
        code: z.string(),
        message: z.string(),
      }),
    )
    .describe('Those of the first 100 rejected rows'),
});
export type ImportPreview = z.output<typeof previewSchema>;

const one = { access: 'staff', params: idParams } as const;

export const importEndpoints = {
  'GET /import-formats': {
    summary: 'The formats that plugins read, beside spreadsheets',
    access: 'staff',
    response: pageOf(
      z.object({ id: z.string(), name: z.string(), subject: reportSchema.shape.subject }),
    ),
  },
  'POST /imports': {
    summary: 'Send a CSV or XLSX file, and get a preview. Nothing is imported yet',
    access: 'staff',
    upload: { field: 'file', maxFiles: 1, maxMegabytes: MAX_IMPORT_MEGABYTES },
    body: z.object({
      category: requiredText(40),
      direction: directionSchema,
      format: requiredText(40).optional(),
      sheet: requiredText(100)
        .optional()
        .describe('Defaults to the one with the most known headers'),
      encoding: requiredText(40)
        .optional()
        .describe(
          'Of a CSV file, such as `windows-1252`, `macintosh` or `cp850`. Defaults to a guess',
        ),
      headerRow: text(10)
        .regex(/^\d{1,7}$/, issue('not_a_number'))
        .transform(Number)
        .optional()
        .describe('As a spreadsheet numbers it, or 0 for none. Defaults to a guess'),
    }),
    status: 201,
    response: previewSchema,
  },
  'GET /imports': {
    summary: 'The imports, newest first',
    access: 'staff',
    query: pageQuery,
    response: pageOf(importSchema),
  },
  'GET /imports/:id': {
    summary: 'An import’s preview or progress',
    ...one,
    response: previewSchema,
  },
  'GET /imports/:id/known-rows': {
    summary: 'The rows of a draft that are here already, each with its report',
    ...one,
    query: pageQuery,
    response: pageOf(knownRowSchema),
  },
  'PATCH /imports/:id': {
    summary: 'Correct how a draft is read',
    ...one,
    body: z
      .strictObject({
        fields: z
          .array(requiredText(60).nullable())
          .max(MAX_IMPORT_COLUMNS)
          .describe('One for each column'),
        options: optionsSchema.strict(),
      })
      .partial(),
    response: previewSchema,
  },
  'PUT /imports/:id/photos': {
    summary: 'Give a draft the ZIP of the photos that its rows name',
    ...one,
    upload: { field: 'file', maxFiles: 1, maxMegabytes: MAX_IMPORT_MEGABYTES },
    response: previewSchema,
  },
  'POST /imports/:id/commit': {
    summary: 'Import the good rows, in the background',
    ...one,
    status: 202,
    response: importSchema,
  },
  'POST /imports/:id/undo': {
    summary: 'Stop an import, and delete the reports that it added and nobody has worked on',
    ...one,
    status: 202,
    response: importSchema,
  },
  'DELETE /imports/:id': { summary: 'Discard a draft', ...one },
  'GET /imports/:id/rejected.csv': {
    summary: 'The rejected rows with their reasons, to fix and send again',
    ...one,
    response: { download: ['text/csv'] },
  },
} as const satisfies Endpoints;
