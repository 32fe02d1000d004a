import { z } from '@reunion/contracts/zod';
import { api } from '@reunion/plugin-sdk/web';
import { queryOptions } from '@tanstack/react-query';

/** The parts of JSON Schema that the reference shows. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  default?: unknown;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const schema = z.custom<Schema>();
const content = z.record(z.string(), z.object({ schema: schema.optional() })).default({});

const operationSchema = z.object({
  summary: z.string(),
  tags: z.array(z.string()),
  security: z.array(z.record(z.string(), z.array(z.string()))),
  parameters: z.array(
    z.object({ name: z.string(), in: z.string(), required: z.boolean(), schema }),
  ),
  requestBody: z.object({ content }).optional(),
  responses: z.record(z.string(), z.object({ content })),
});
export type Operation = z.output<typeof operationSchema> & { method: string; path: string };
export type NamedSchemas = Record<string, Schema>;

const documentSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), operationSchema)),
  components: z.object({ schemas: z.record(z.string(), schema) }),
});

export const referenceQuery = queryOptions({
  queryKey: ['openapi'],
  async queryFn(): Promise<{ operations: Operation[]; named: NamedSchemas }> {
    const { paths, components } = documentSchema.parse(await api('GET /openapi.json'));
    const operations = Object.entries(paths).flatMap(([path, byMethod]) =>
      Object.entries(byMethod).map(([method, operation]) => ({
        ...operation,
        method: method.toUpperCase(),
        path,
      })),
    );
    return { operations, named: components.schemas };
  },
});
