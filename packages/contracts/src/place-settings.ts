import { requiredText } from './fields.ts';
import { z } from './zod.ts';

export const MAX_PLACE_LEVELS = 12;

export const placeSettings = z.object({
  placeLevels: z
    .array(requiredText(40))
    .min(1)
    .max(MAX_PLACE_LEVELS)
    .default(['Country', 'Province', 'District', 'Sector', 'Cell', 'Village']),
  publicPlaceDepth: z
    .int()
    .min(0)
    .max(MAX_PLACE_LEVELS)
    .default(3)
    .describe('How many levels of a found person’s place the public sees'),
});
export type PlaceSettings = z.output<typeof placeSettings>;

/** How many levels of a found person's place the public sees. It is never all of them. */
export function publicPlaceDepth(settings: PlaceSettings): number {
  return Math.min(settings.publicPlaceDepth, settings.placeLevels.length - 1);
}
