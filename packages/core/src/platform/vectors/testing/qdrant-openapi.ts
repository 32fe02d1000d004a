import { readFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import { z } from 'zod';
import { QdrantRefusal, type QdrantRequest } from './qdrant-store.ts';

const jsonSchema = z.record(z.string(), z.unknown());
const jsonBody = z
  .object({ content: z.object({ 'application/json': z.object({ schema: jsonSchema }) }) })
  .transform(({ content }) => content['application/json'].schema);

const operationSchema = z.object({
  parameters: z.array(z.object({ name: z.string(), in: z.string(), schema: jsonSchema })),
  requestBody: jsonBody.optional(),
  responses: z.object({ 200: jsonBody, default: jsonBody }),
});

const documentSchema = z.object({
  paths: z.record(z.string(), z.record(z.string(), z.unknown())),
  components: z.object({ schemas: z.record(z.string(), jsonSchema) }),
});

type JsonSchema = z.infer<typeof jsonSchema>;
type Operation = z.infer<typeof operationSchema>;

/** Holds requests and responses against Qdrant's published OpenAPI document. */
export class QdrantOpenApi {
  private readonly ajv = new Ajv({ strict: false, logger: false, formats: { uuid: isUuid } });
  /** Ajv caches what it compiled by the identity of the schema, so operations are parsed once. */
  private readonly operations = new Map<string, Operation>();

  private constructor(private readonly document: z.infer<typeof documentSchema>) {
    for (const [name, schema] of Object.entries(document.components.schemas)) {
      this.ajv.addSchema(schema, name, undefined, false);
    }
  }

  static async load(path: string): Promise<QdrantOpenApi> {
    const text = await readFile(path, 'utf8');
    const withPlainRefs = text.replaceAll('#/components/schemas/', '');
    return new QdrantOpenApi(documentSchema.parse(JSON.parse(withPlainRefs, spellOutNull)));
  }

  checkRequest(request: QdrantRequest): void {
    const { parameters, requestBody } = this.operationOf(request);
    for (const [name, value] of Object.entries(request.query)) {
      const parameter = parameters.find((known) => known.in === 'query' && known.name === name);
      if (!parameter) throw new QdrantRefusal(400, `OpenAPI has no query parameter ${name}.`);
      const isText = !/^(true|false|\d+)$/.test(value);
      this.check(parameter.schema, isText ? value : JSON.parse(value), name, 400);
    }
    if (requestBody) this.check(requestBody, request.body, 'request', 400);
  }

  checkResponse(request: QdrantRequest, status: number, body: unknown): void {
    const { responses } = this.operationOf(request);
    this.check(status === 200 ? responses[200] : responses.default, body, 'response', 500);
  }

  private operationOf({ method, resource }: QdrantRequest): Operation {
    const path = `/collections/{collection_name}${resource}`;
    const described = this.document.paths[path]?.[method.toLowerCase()];
    const key = `${method} ${path}`;
    if (!described) throw new QdrantRefusal(404, `OpenAPI has no ${key}.`);

    const operation = this.operations.get(key) ?? operationSchema.parse(described);
    this.operations.set(key, operation);
    return operation;
  }

  private check(schema: JsonSchema, value: unknown, dataVar: string, status: number): void {
    if (this.ajv.validate(schema, value)) return;
    const errors = this.ajv.errorsText(this.ajv.errors, { dataVar });
    throw new QdrantRefusal(status, `Against OpenAPI: ${errors}`);
  }
}

/** The document writes "or null" as `{ nullable: true }`, which Ajv takes only beside a type. */
function spellOutNull(_key: string, value: unknown): unknown {
  if (!(value instanceof Object) || !('nullable' in value) || 'type' in value) return value;
  const { nullable: _, ...schema } = value;
  return Object.keys(schema).length === 0 ? { type: 'null' } : schema;
}

function isUuid(text: string): boolean {
  return z.guid().safeParse(text).success;
}
