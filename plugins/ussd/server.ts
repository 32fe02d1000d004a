import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

export const ussd = definePlugin({
  id: 'ussd',
  name: 'ussd',
  description: '',
  settings: z.object({ secret: z.string() }),
});
