import { defineRoutes, Problem, sameSecret } from '@reunion/plugin-sdk/server';
import { endpoints } from '../endpoints.ts';
import { answerStep } from './answer-step.ts';
import { settings } from './settings.ts';

/** The page can name any number, so the limits by number do not bound it. */
const DEMO_STEPS = { name: 'demo-steps', max: 600, seconds: 60 * 60 };

export const routes = defineRoutes(endpoints, {
  'POST /sessions/:secret': async (ctx, { params, body }) => {
    // One that was sealed under another key counts as not set.
    const { secret } = ctx.settings(settings.partial());
    if (!secret || !sameSecret(params.secret, secret)) throw new Problem('not_found');
    return answerStep(ctx, body);
  },

  'POST /demo-sessions': async (ctx, { body }) => {
    if (!ctx.portal.demo) throw new Problem('not_found');
    await ctx.limit(DEMO_STEPS);
    return { screen: await answerStep(ctx, body) };
  },
});
