import { type ApiScope, type Endpoint, openApiEndpoints, problemSchema } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import * as z from 'zod';
import { MAX_WAIT_SECONDS } from './prefer.ts';
import { API_PREFIX, successStatus } from './serve-routes.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;
type Convert = (schema: z.ZodType, io: 'input' | 'output') => JsonSchema;

const FILE = { type: 'string', contentMediaType: 'application/octet-stream' };

const PREFER = {
  name: 'Prefer',
  in: 'header',
  required: false,
  description: `With \`wait=<seconds>\` (RFC 7240), the answer comes when the work has ended, or after that long. The longest wait is ${MAX_WAIT_SECONDS} seconds`,
  schema: { type: 'string', examples: ['wait=10'] },
};
const PREFERENCE_APPLIED = {
  'Preference-Applied': {
    description: 'The wait that was granted, if one was asked for',
    schema: { type: 'string' },
  },
};

/** Converts schemas, and gathers the named ones in `components`. */
function converterInto(components: Record<string, unknown>): Convert {
  return (schema, io) => {
    // Inside a wrapper, a named schema becomes a reference even when it is the root.
    const wrapped = z.toJSONSchema(z.array(schema), { io, unrepresentable: 'any' });
    const { items, $defs } = JSON.parse(
      JSON.stringify(wrapped).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(components, $defs);
    return items;
  };
}

/** Each entry of an object is a parameter of its own, with the object's name before its key. */
function serializationOf(name: string, schema: JsonSchema | boolean): object {
  if (typeof schema === 'boolean' || schema.type !== 'object') return { schema, explode: false };
  return { schema: { ...schema, propertyNames: { pattern: `^${name}\\.` } }, explode: true };
}

function describeParameters(endpoint: Endpoint, convert: Convert): object[] {
  const places = { path: endpoint.params, query: endpoint.query, header: endpoint.headers };
  return Object.entries(places).flatMap(([place, object]) => {
    const { properties = {}, required = [] } = object ? convert(object, 'input') : {};
    return Object.entries(properties).map(([name, schema]) => ({
      name,
      in: place,
      required: required.includes(name),
      ...serializationOf(name, schema),
    }));
  });
}

function describeBody({ body, upload, form }: Endpoint, convert: Convert): object | undefined {
  const schema = body && convert(body, 'input');
  const multipart = upload && {
    schema: {
      type: 'object',
      required: upload.bodyField ? [upload.bodyField] : [upload.field, ...(schema?.required ?? [])],
      properties: {
        ...(upload.bodyField ? { [upload.bodyField]: schema } : schema?.properties),
        [upload.field]:
          upload.maxFiles > 1 ? { type: 'array', items: FILE, maxItems: upload.maxFiles } : FILE,
      },
    },
  };
  const json = upload && !upload.bodyField ? undefined : schema;
  const type = form ? 'application/x-www-form-urlencoded' : 'application/json';
  const content = { [type]: json && { schema }, 'multipart/form-data': multipart };
  return (schema ?? multipart) && { required: true, content };
}

function describeContent({ response }: Endpoint, convert: Convert): object | undefined {
  if (!response) return undefined;
  if (response === 'text') return { 'text/plain': {} };
  if (response === 'image') return { 'image/*': {} };
  if (response === 'file') return { 'image/*': {}, 'video/*': {} };
  if ('download' in response)
    return Object.fromEntries(response.download.map((type) => [type, {}]));
  return { 'application/json': { schema: convert(response, 'output') } };
}

function describeResponses(endpoint: Endpoint, convert: Convert): object {
  const content = describeContent(endpoint, convert);
  const { waits, result } = endpoint;
  const headers = waits && PREFERENCE_APPLIED;
  const description = result ? 'It has started. Ask for the result with this id' : 'Success';
  return {
    ...(result && {
      200: {
        description: 'With `Prefer: wait`: it has ended, and its `status` is `done` or `failed`',
        headers,
        content: describeContent(result, convert),
      },
    }),
    [successStatus(endpoint)]: { description, headers, content },
    default: {
      description: 'A problem document',
      content: { 'application/problem+json': { schema: convert(problemSchema, 'output') } },
    },
  };
}

type Described = Omit<Route<never>, 'handle'> & { keyScope?: ApiScope };

function describeSecurity({ endpoint: { access }, keyScope }: Described): object[] {
  if (access === 'operator') return [{ operator: [] }, { session: ['operator'] }];
  const byKey = keyScope ? [{ apiKey: [keyScope] }] : [];
  return access === 'visitor' ? [{}, { session: [] }, ...byKey] : [{ session: [access] }, ...byKey];
}

/** Calls are grouped by the start of their path. */
function tagOf(path: string): string {
  return /^\/(plugins\/[^/]+|[^/]+)/.exec(path)?.[1] ?? path;
}

function describeApi(routes: Described[]): Record<string, unknown> {
  const schemas = {};
  const convert = converterInto(schemas);
  const paths: Record<string, Record<string, object>> = {};

  for (const route of routes) {
    const { method, path, endpoint } = route;
    const operations = (paths[path.replaceAll(/:(\w+)/g, '{$1}')] ??= {});
    operations[method.toLowerCase()] = {
      summary: endpoint.summary,
      tags: [tagOf(path)],
      security: describeSecurity(route),
      parameters: [...describeParameters(endpoint, convert), ...(endpoint.waits ? [PREFER] : [])],
      requestBody: describeBody(endpoint, convert),
      responses: describeResponses(endpoint, convert),
    };
  }

  return {
    openapi: '3.1.0',
    info: { title: 'Reunion', version: '1' },
    servers: [{ url: API_PREFIX }],
    paths,
    components: {
      schemas,
      securitySchemes: {
        session: { type: 'apiKey', in: 'cookie', name: 'reunion_session' },
        apiKey: { type: 'http', scheme: 'bearer' },
        operator: { type: 'http', scheme: 'bearer' },
      },
    },
  };
}

/** The routes, and one more that describes them all. */
export function withOpenApi<R extends Route<never>>(routes: R[]): (R | Route<unknown>)[] {
  let document: Record<string, unknown> | undefined;
  const all: (R | Route<unknown>)[] = [
    ...routes,
    ...implement(openApiEndpoints, {
      'GET /openapi.json': async () => (document ??= describeApi(all)),
    }),
  ];
  return all;
}
