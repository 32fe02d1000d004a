import { defineRoutes } from '@reunion/plugin-sdk/server';
import { endpoints } from '../endpoints.ts';
import { RETURNS } from './count-return.ts';
import { settings } from './settings.ts';

export const routes = defineRoutes(endpoints, {
  'GET /returns': async (ctx) => ({
    count: await ctx.store.count(RETURNS),
    line: ctx.settings(settings).line,
  }),
});
