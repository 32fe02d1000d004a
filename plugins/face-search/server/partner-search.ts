import { defineInquiry } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { partnerAnswerSchema } from '../endpoints.ts';
import { prepareProbe } from './match-signals.ts';

/** Holds a band for each partner, and nothing of their reports. */
export const partnerSearch = defineInquiry({
  name: 'partner-search',
  answer: z.object({
    hasFace: z.boolean(),
    partners: z.array(partnerAnswerSchema.omit({ name: true })),
  }),
  keptSeconds: 60 * 60,
  async run(ctx, { photos, askerId }) {
    const compare = await prepareProbe(ctx, { photos });
    const { partners } = await ctx.actingAs(askerId);
    return {
      hasFace: Boolean(compare),
      partners: compare ? await partners.search('person', compare) : [],
    };
  },
});
