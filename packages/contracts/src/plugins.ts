import { type Endpoint, type Endpoints, idParams, pageOf } from './endpoint.ts';
import { z } from './zod.ts';

const settingFieldSchema = z.object({
  key: z.string(),
  type: z.enum(['text', 'secret', 'number', 'boolean', 'select']),
  label: z.string(),
  hint: z.string(),
  required: z.boolean(),
  isSet: z.boolean().describe('It has a value. Of a secret, this is all that is ever told'),
  options: z.array(z.object({ value: z.string(), label: z.string() })),
});
export type SettingField = z.output<typeof settingFieldSchema>;

const pluginSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  whenTurnedOff: z.string().describe('What stops and what is deleted. May be empty'),
  enabled: z.boolean(),
  needsSettings: z.boolean().describe('It cannot be turned on with the settings that it has'),
  settings: z.record(z.string(), z.unknown()).describe('Without the secret ones'),
  fields: z.array(settingFieldSchema),
  health: z
    .object({ status: z.enum(['ok', 'working', 'degraded']), detail: z.string() })
    .nullable(),
});
export type PluginView = z.output<typeof pluginSchema>;

/** Of a search or a scan, which the worker answers. */
export const inquiryStatusSchema = z.enum(['pending', 'done', 'failed']);
export type InquiryStatus = z.output<typeof inquiryStatusSchema>;

/** Part of the endpoint that reads an inquiry. Its response must have the inquiry's `status`. */
export const readsInquiry = { params: idParams, waits: true } as const;

/** Part of an endpoint that starts an inquiry. Declare the `query` of `result` on it too. */
export function startsInquiry<Result extends Endpoint>(result: Result) {
  return { status: 202, response: z.object({ id: z.uuid() }), waits: true, result } as const;
}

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
      settings: z
        .record(z.string(), z.unknown())
        .optional()
        .describe('Only the keys that change. Null clears one'),
    }),
    response: pluginSchema,
  },
} as const satisfies Endpoints;
