import { defineInquiry } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { COLOURS } from '../engines/colour-names.ts';
import { findColour, lookAtPhoto } from './inference.ts';
import { readyParts } from './model-states.ts';

export const suggestion = defineInquiry({
  name: 'suggest',
  answer: z.object({ category: z.string(), thing: z.string(), colour: z.enum(COLOURS) }).partial(),
  keptSeconds: 10 * 60,
  async run(ctx, { photo }) {
    if (!photo) return {};
    const colour = await ctx.infer(findColour, photo);
    if (!(await readyParts(ctx)).includes('photos')) return { colour };

    // The built-in category fits everything, so it is no suggestion.
    const offered = (await ctx.portal.categories()).filter(
      ({ key, subject, enabled }) => enabled && subject === 'item' && key !== 'item',
    );
    const categories = offered.map(({ name, translations }) => translations.en ?? name);
    const { vector, thing, category = -1 } = await ctx.infer(lookAtPhoto, { photo, categories });
    return vector ? { colour, thing, category: offered[category]?.key } : {};
  },
});
