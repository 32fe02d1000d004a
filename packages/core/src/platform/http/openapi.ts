import { type Endpoint, problemSchema } from '@reunion/contracts';
import type { Route } from '@reunion/plugin-sdk/server';
import * as z from 'zod';
import { API_PREFIX, successStatus } from './serve-routes.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;
type Convert = (schema: z.ZodType, io: 'input' | 'output') => JsonSchema;

const FILE = { type: 'string', contentMediaType: 'application/octet-stream' };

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

function describeBody({ body, upload }: Endpoint, convert: Convert): object | undefined {
  const schema = body && convert(body, 'input');
  const multipart = upload && {
    schema: {
      type: 'object',
      required: [upload.bodyField ?? upload.field],
      properties: {
        ...(upload.bodyField && { [upload.bodyField]: schema }),
        [upload.field]:
          upload.maxFiles > 1 ? { type: 'array', items: FILE, maxItems: upload.maxFiles } : FILE,
      },
    },
  };
  const content = { 'application/json': schema && { schema }, 'multipart/form-data': multipart };
  return (schema ?? multipart) && { required: true, content };
}

function describeResponses(endpoint: Endpoint, convert: Convert): object {
  const { response } = endpoint;
  const content =
    typeof response === 'string'
      ? { 'image/*': {}, ...(response !== 'image' && { 'video/*': {} }) }
      : response && { 'application/json': { schema: convert(response, 'output') } };
  return {
    [successStatus(endpoint)]: { description: 'Success', content },
    default: {
      description: 'A problem document',
      content: { 'application/problem+json': { schema: convert(problemSchema, 'output') } },
    },
  };
}

function describeSecurity({ access }: Endpoint): object[] {
  if (access === 'operator') return [{ operator: [] }];
  return access === 'visitor' ? [{}, { session: [] }] : [{ session: [access] }];
}

export function describeApi(routes: Omit<Route<never>, 'handle'>[]): Record<string, unknown> {
  const schemas = {};
  const convert = converterInto(schemas);
  const paths: Record<string, Record<string, object>> = {};

  for (const { method, path, endpoint } of routes) {
    const operations = (paths[path.replaceAll(/:(\w+)/g, '{$1}')] ??= {});
    operations[method.toLowerCase()] = {
      summary: endpoint.summary,
      security: describeSecurity(endpoint),
      parameters: describeParameters(endpoint, convert),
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
    {
      method: 'GET',
      path: '/openapi.json',
      endpoint: { summary: 'This document', access: 'visitor', response: z.looseObject({}) },
      handle: async () => (document ??= describeApi(all)),
    },
  ];
  return all;
}
