import {
  type Endpoints,
  inquiryStatusSchema,
  readsInquiry,
  reportSchema,
  startsInquiry,
} from '@reunion/contracts';
import * as z from 'zod';

/** Fractions of the upright photo. */
export const boxSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

export const candidateSchema = z.object({
  reportId: z.uuid(),
  score: z.number().describe('Cosine similarity. It is no probability, and differs by model'),
  band: z.enum(['strong', 'possible', 'weak']),
  photoId: z.uuid().describe('The photo that holds the nearest face'),
  box: boxSchema.describe('That face'),
});

const searchSchema = z.object({
  id: z.uuid(),
  status: inquiryStatusSchema,
  model: z.string().nullable().describe('Null until the search has run'),
  gallerySize: z.int().nullable().describe('How many faces the searcher’s photo was compared with'),
  faces: z
    .array(
      z.object({
        box: boxSchema,
        candidates: z
          .array(
            candidateSchema.extend({
              report: reportSchema,
              photo: reportSchema.shape.photos.element.describe(
                'The report’s own, or for staff that of a duplicate that was merged into it',
              ),
            }),
          )
          .describe('Best first. Staff get the 10 nearest reports; others get no weak ones'),
      }),
    )
    .describe('The most prominent first'),
});
export type SearchView = z.output<typeof searchSchema>;

const readSearch = {
  summary: 'The state and result of my search. It is kept for an hour',
  access: 'visitor',
  ...readsInquiry,
  response: searchSchema,
} as const;

// The tenant's `access` setting raises these roles.
export const endpoints = {
  'POST /searches': {
    summary: 'Search the reports of people with a photo',
    access: 'visitor',
    upload: { field: 'photo', maxFiles: 1 },
    ...startsInquiry(readSearch),
  },
  'GET /searches/:id': readSearch,
} as const satisfies Endpoints;
