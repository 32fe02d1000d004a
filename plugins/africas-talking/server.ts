import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

export const africasTalking = definePlugin({
  id: 'africas-talking',
  name: 'africas-talking',
  description: '',
  settings: z.object({ secret: z.string() }),
});
