import { type Endpoints, pageOf } from './endpoint.ts';
import { z } from './zod.ts';

const pluginSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  enabled: z.boolean(),
  settings: z.record(z.string(), z.unknown()),
  health: z
    .object({ status: z.enum(['ok', 'working', 'degraded']), detail: z.string() })
    .nullable(),
});
export type PluginView = z.output<typeof pluginSchema>;

export const pluginEndpoints = {
  'GET /tenant/plugins': {
    summary: 'The installed plugins, with their settings and health',
    access: 'admin',
    response: pageOf(pluginSchema),
  },
  'PUT /tenant/plugins/:id': {
    summary: 'Turn a plugin on or off, and set its settings',
    access: 'admin',
    params: z.object({ id: z.string() }),
    body: z.strictObject({
      enabled: z.boolean(),
      settings: z.record(z.string(), z.unknown()).optional(),
    }),
    response: pluginSchema,
  },
} as const satisfies Endpoints;
