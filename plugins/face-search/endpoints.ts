import {
  type Endpoints,
  idParams,
  inquiryStatusSchema,
  readsInquiry,
  reportSchema,
  startsInquiry,
} from '@reunion/contracts';
import * as z from 'zod';
import { appearanceSchema } from './engines/appearance.ts';
import { MOST_PHOTOS } from './most-photos.ts';

/** A report's face that is nearest to the searched one. */
export const candidateSchema = appearanceSchema.extend({
  reportId: z.uuid(),
  score: z.number().describe('Cosine similarity. It is no probability, and differs by model'),
  band: z.enum(['strong', 'possible', 'weak']).describe('By how far it stands out in this gallery'),
  photoId: z.uuid().describe('The photo that holds the nearest face'),
});

/** A person in the searcher's photos. */
export const searchedFaceSchema = appearanceSchema.extend({
  photoIndex: z.int().default(0).describe('The photo that the box is in, counted from 0'),
  photosUsed: z.int().default(1).describe('From how many photos this person was compared'),
});

const searchSchema = z.object({
  id: z.uuid(),
  status: inquiryStatusSchema,
  model: z.string().nullable().describe('Null until the search has run'),
  gallerySize: z.int().nullable().describe('How many faces the searcher’s photo was compared with'),
  faces: z
    .array(
      searchedFaceSchema.extend({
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
    .describe('One for each person. Those of the first photo come first, the most prominent first'),
});
export type SearchView = z.output<typeof searchSchema>;

const findabilitySchema = z.object({
  state: z
    .enum(['good', 'small', 'blurred', 'dark', 'no-face', 'pending', 'not-indexed'])
    .describe('That of its best face. Only pending and open people with a photo are indexed'),
});
export type Findability = z.output<typeof findabilitySchema>['state'];

const sampleSchema = z.object({
  name: z.string().nullable().describe('Of the fictional person. Null for one who has no report'),
  jpeg: z.base64(),
});
export type Sample = z.output<typeof sampleSchema>;

const samplesSchema = z.object({
  items: z.array(sampleSchema),
  ready: z.boolean().describe('False while their reports’ photos wait to be read'),
});
export type Samples = z.output<typeof samplesSchema>;

const readSearch = {
  summary: 'The state and result of my search. It is kept for an hour',
  access: 'visitor',
  ...readsInquiry,
  response: searchSchema,
} as const;

export const partnerAnswerSchema = z.object({
  slug: z.string(),
  name: z.string(),
  band: z
    .enum(['strong', 'possible', 'none', 'not-searched'])
    .describe('Of its most alike person. `not-searched`: it has photo search off'),
});

const partnerSearchSchema = z.object({
  id: z.uuid(),
  status: inquiryStatusSchema,
  hasFace: z.boolean().describe('False if no face was found, and so nobody was asked'),
  partners: z.array(partnerAnswerSchema),
});
export type PartnerSearchView = z.output<typeof partnerSearchSchema>;

const readPartnerSearch = {
  summary: 'The state and result of my search of partners. It is kept for an hour',
  access: 'staff',
  ...readsInquiry,
  response: partnerSearchSchema,
} as const;

// The tenant's `access` setting raises these roles.
export const endpoints = {
  'POST /searches': {
    summary: 'Search the reports of people with one or more photos of one person',
    access: 'visitor',
    upload: { field: 'photo', maxFiles: MOST_PHOTOS },
    ...startsInquiry(readSearch),
  },
  'GET /searches/:id': readSearch,
  'POST /partner-searches': {
    summary: 'Ask each partner whether it has a report of the person in these photos',
    access: 'staff',
    upload: { field: 'photo', maxFiles: MOST_PHOTOS },
    ...startsInquiry(readPartnerSearch),
  },
  'GET /partner-searches/:id': readPartnerSearch,
  'GET /samples': {
    summary: 'Drawn portraits to search with. Only a demo portal has them',
    access: 'visitor',
    response: samplesSchema,
  },
  'GET /reports/:id/faces': {
    summary: 'Whether a report can be found by its photos, for its reporter and staff',
    access: 'user',
    params: idParams,
    response: findabilitySchema,
  },
} as const satisfies Endpoints;
