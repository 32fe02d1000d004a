import { type Endpoints, pageOf } from './endpoint.ts';
import { requiredText, text } from './fields.ts';
import { issue } from './messages.ts';
import { MAX_PLACE_LEVELS, placeSettings } from './place-settings.ts';
import { z } from './zod.ts';

export const MAX_PLACES_IN_ONE = 1000;

/** A slash parts the names of a path. */
const placeNameSchema = requiredText(100).regex(/^[^/]*$/, issue('place_slash'));

const parentQuery = z.object({
  parent: text(1200).optional().describe('Names joined by /. Left out, the top level'),
});

const levelSchema = z.strictObject({
  parent: z.array(requiredText(100)).max(MAX_PLACE_LEVELS - 1),
  names: z.array(placeNameSchema).max(MAX_PLACES_IN_ONE),
});

const treePlaceSchema = z.object({
  name: z.string(),
  supplied: z.boolean().describe('It comes from a plugin, and cannot be renamed or removed'),
  inside: z.int().describe('How many places are directly in it'),
});
export type TreePlace = z.output<typeof treePlaceSchema>;

export const placeLevelsSchema = z
  .strictObject({
    placeLevels: placeSettings.shape.placeLevels.unwrap(),
    publicPlaceDepth: placeSettings.shape.publicPlaceDepth.unwrap(),
  })
  .superRefine(({ placeLevels, publicPlaceDepth }, ctx) => {
    const names = placeLevels.map((name) => name.toLowerCase());
    for (const [level, name] of names.entries()) {
      if (!name || names.indexOf(name) === level) continue;
      ctx.addIssue({
        code: 'custom',
        path: ['placeLevels', level],
        message: issue('level_repeated'),
      });
    }
    const max = placeLevels.length - 1;
    if (max >= 0 && publicPlaceDepth > max) {
      ctx.addIssue({
        code: 'custom',
        path: ['publicPlaceDepth'],
        message: issue('too_big', { max }),
      });
    }
  });

const effectSchema = z.object({
  withdrawn: z.array(z.string()).describe('The plugins’ top-level places that would go'),
  deeperReports: z.int().describe('Reports with more levels than would remain. They keep them'),
});
export type LevelsEffect = z.output<typeof effectSchema>;

export const placeEndpoints = {
  'GET /places': {
    summary: 'One level of the place tree: all places directly in `parent`, by name',
    access: 'visitor',
    query: parentQuery,
    response: pageOf(z.object({ name: z.string() })),
  },
  'GET /places/search': {
    summary: 'Up to 10 places of any level whose names begin with the words of `q`',
    access: 'visitor',
    query: z.object({ q: requiredText(100) }),
    response: pageOf(z.object({ path: z.array(z.string()) })),
  },
  'PUT /places': {
    summary: 'Set the tenant’s own places directly in `parent`. Those of plugins remain',
    access: 'admin',
    body: levelSchema,
  },
  'POST /places': {
    summary: 'Add places to `parent`. Those that it has already are passed over',
    access: 'admin',
    body: levelSchema,
    response: z.object({ added: z.array(z.string()) }),
  },
  'PATCH /places': {
    summary: 'Rename one of the tenant’s own places, also in reports and saved searches',
    access: 'admin',
    body: z.strictObject({
      path: z.array(requiredText(100)).min(1).max(MAX_PLACE_LEVELS),
      name: placeNameSchema,
    }),
    response: z.object({ reports: z.int().describe('How many have the new name') }),
  },
  'DELETE /places': {
    summary: 'Remove one of the tenant’s own places, and all in it. Reports stay as they are',
    access: 'admin',
    query: z.object({ path: requiredText(1200).describe('Names joined by /') }),
  },
  'GET /tenant/places': {
    summary: 'One level of the place tree, for editing',
    access: 'admin',
    query: parentQuery,
    response: pageOf(treePlaceSchema),
  },
  'POST /tenant/place-levels/preview': {
    summary: 'What other levels would mean. Changes nothing',
    access: 'admin',
    body: placeLevelsSchema,
    response: effectSchema,
  },
  'PUT /tenant/place-levels': {
    summary: 'Set the names of the levels, and how many are public for a found person',
    access: 'admin',
    body: placeLevelsSchema,
    response: placeLevelsSchema,
  },
} as const satisfies Endpoints;
