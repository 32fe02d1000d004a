import {
  directionSchema,
  type Endpoints,
  inquiryStatusSchema,
  readsInquiry,
  reportSchema,
  requiredText,
  startsInquiry,
} from '@reunion/contracts';
import * as z from 'zod';

const searchSchema = z.object({
  id: z.uuid(),
  status: inquiryStatusSchema,
  items: z.array(reportSchema).describe('The most alike first'),
});
export type SearchView = z.output<typeof searchSchema>;

const readSearch = {
  summary: 'The state and result of my search, of either kind. It is kept for an hour',
  access: 'visitor',
  ...readsInquiry,
  query: z.object({ direction: directionSchema.optional() }),
  response: searchSchema,
} as const;

const readSuggestion = {
  summary: 'The state and result of my request for suggestions. It is kept for ten minutes',
  access: 'user',
  ...readsInquiry,
  response: z.object({
    id: z.uuid(),
    status: inquiryStatusSchema,
    category: z.string().optional().describe('The key of a category of items'),
    properties: z.object({ title: z.string(), colour: z.string() }).partial(),
  }),
} as const;

// The tenant's `access` setting raises these roles.
export const endpoints = {
  'GET /abilities': {
    summary: 'What this portal can search by',
    access: 'visitor',
    response: z.object({ words: z.boolean(), photo: z.boolean() }),
  },
  'POST /searches': {
    summary: 'Search the reports of items by the meaning of some words',
    access: 'visitor',
    body: z.strictObject({ words: requiredText(300) }),
    query: readSearch.query,
    ...startsInquiry(readSearch),
  },
  'POST /photo-searches': {
    summary: 'Search the reports of items with a photo of a similar one',
    access: 'visitor',
    upload: { field: 'photo', maxFiles: 1 },
    query: readSearch.query,
    ...startsInquiry(readSearch),
  },
  'GET /searches/:id': readSearch,
  'POST /suggestions': {
    summary: 'Suggest a category, a title and a colour from a photo of an item',
    access: 'user',
    upload: { field: 'photo', maxFiles: 1 },
    ...startsInquiry(readSuggestion),
  },
  'GET /suggestions/:id': readSuggestion,
} as const satisfies Endpoints;
