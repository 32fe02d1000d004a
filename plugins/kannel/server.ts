import { definePlugin } from '@reunion/plugin-sdk/server';
import * as z from 'zod';

export const kannel = definePlugin({
  id: 'kannel',
  name: 'kannel',
  description: '',
  settings: z.object({ secret: z.string() }),
});
