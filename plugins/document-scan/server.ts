import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { about } from './server/about.ts';
import { routes } from './server/routes.ts';
import { readPhoto, scan } from './server/scan.ts';

export const documentScan = definePlugin({
  id: 'document-scan',
  ...about,
  settings: z.strictObject({}),
  access: () => 'user',
  routes,
  jobs: [scan.job],
  inference: [readPhoto],
});
