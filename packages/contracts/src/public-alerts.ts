import { type Endpoints, idParams, pageOf, pageQuery } from './endpoint.ts';
import { text, timestampSchema } from './fields.ts';
import { placeSchema } from './report-input.ts';
import { reportSchema } from './reports.ts';
import { z } from './zod.ts';

export const MOST_ALERT_AREAS = 10;

export const raisedAlertSchema = z.object({
  place: z.array(z.string()).describe('Whose subscribers were told. Empty for all of them'),
  raisedAt: timestampSchema,
});

const publicAlertSchema = raisedAlertSchema
  .extend({ id: z.uuid(), report: reportSchema.describe('As a visitor sees it') })
  .meta({ id: 'PublicAlert' });
export type PublicAlertView = z.output<typeof publicAlertSchema>;

const areasSchema = z.strictObject({ places: z.array(placeSchema).max(MOST_ALERT_AREAS) });

export const publicAlertEndpoints = {
  'GET /public-alerts': {
    summary: 'The missing people for whom staff have raised an alert, newest first',
    access: 'visitor',
    query: pageQuery,
    response: pageOf(publicAlertSchema),
  },
  'GET /public-alerts/reach': {
    summary: 'How many have asked for the alerts of a place',
    access: 'staff',
    query: z.object({ place: text(1200).default('').describe('As in `GET /reports`') }),
    response: z.object({ subscribers: z.int() }),
  },
  'POST /reports/:id/alert': {
    summary: 'Raise a public alert for a missing person whose report is public',
    access: 'staff',
    params: idParams,
    body: z.strictObject({
      place: placeSchema.optional().describe('By default the district where they were last seen'),
    }),
    status: 201,
    response: publicAlertSchema,
  },
  'DELETE /reports/:id/alert': {
    summary: 'End a public alert before its case ends',
    access: 'staff',
    params: idParams,
  },
  'GET /me/alert-areas': {
    summary: 'The places whose public alerts I have asked for',
    access: 'user',
    response: areasSchema,
  },
  'PUT /me/alert-areas': {
    summary: 'Ask for the public alerts of these places, and of no others. `[[]]` is everywhere',
    access: 'user',
    body: areasSchema,
    response: areasSchema,
  },
} as const satisfies Endpoints;
