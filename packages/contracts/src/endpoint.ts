import { MAX_PAGE_SIZE } from './limits.ts';
import type { Role } from './roles.ts';
import { z } from './zod.ts';

/** One HTTP call. Validation, the OpenAPI document and the web client's types all read this. */
export interface Endpoint {
  summary: string;
  /** The lowest role that may call it. */
  access: Role | 'operator';
  /** It is served to visitors even on a private portal. */
  beforeSignIn?: true;
  params?: z.ZodObject;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  body?: z.ZodType;
  /** The body comes as form fields, as a gateway posts them. */
  form?: true;
  /** Also takes multipart: files in `field`, and a body as JSON in `bodyField` or else field by field. */
  upload?: {
    field: string;
    maxFiles: number;
    bodyField?: string;
    /** For each file, if that is not the limit of a photo. */
    maxMegabytes?: number;
  };
  /** Defaults to 200, or to 204 when there is no response. */
  status?: 201 | 202;
  /** A `download` lists the media types that it can have. */
  response?: z.ZodType | 'text' | 'image' | 'file' | { download: readonly string[] };
  /** It starts or reads an inquiry, and waits for its end if the request has `Prefer: wait`. */
  waits?: true;
  /** For a call that starts an inquiry: the call that reads it, whose answer it then gives with 200. */
  result?: Endpoint;
}

/** The first and the last byte. */
export interface ByteRange {
  start: number;
  end: number;
}

/** A stored file whose address never gives other bytes. It is sent as it is read. */
export interface FileResponse {
  contentType: string;
  etag: string;
  size: number;
  /** Other sites may show it, as a mail program must. */
  embeddable: boolean;
  stream(range: ByteRange): AsyncIterable<Uint8Array>;
}

/** A file that is made for this request, and that no cache keeps. */
export interface Download {
  contentType: string;
  fileName: string;
  /** A browser shows it, where it would otherwise save it. */
  inline?: boolean;
  content: Uint8Array | AsyncIterable<Uint8Array | string>;
}

export function downloadTypesOf({ response }: Endpoint): readonly string[] | undefined {
  return typeof response === 'object' && 'download' in response ? response.download : undefined;
}

export type HttpMethod = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Keyed by method and path, as in `GET /reports/:id`. */
export type Endpoints = Record<`${HttpMethod} /${string}`, Endpoint>;

/** The parsed value of one part of a request, or `undefined` if the endpoint has no such part. */
export type Parsed<E, Part extends string> =
  E extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

export type ResponseOf<E> = E extends { response: infer Schema extends z.ZodType }
  ? z.output<Schema>
  : E extends { response: 'file' }
    ? FileResponse
    : E extends { response: { download: unknown } }
      ? Download
      : E extends { response: 'text' }
        ? string
        : void;

// One spelling, since ids are also keys of rate limits and parts of signatures.
export const idParams = z.object({ id: z.uuid().toLowerCase() });

export const pageQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(24),
  cursor: z.string().max(1000).optional(),
});
export type PageQuery = z.output<typeof pageQuery>;

/** The `sort` and `order` of a table's query. Without them a list is newest first. */
export function sortQuery<Column extends z.ZodType<string>>(column: Column) {
  return { sort: column.optional(), order: z.enum(['asc', 'desc']).optional() };
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; nextCursor: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), nextCursor: z.string().nullable() });
}

const messageParams = z.record(z.string(), z.union([z.string(), z.number()]));

/** RFC 9457. `errors` is keyed by field, with dots for nesting: `properties.age`. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    code: z.string(),
    params: messageParams,
    requestId: z.string(),
    errors: z
      .record(
        z.string(),
        z.object({ code: z.string(), message: z.string(), params: messageParams }),
      )
      .optional(),
  })
  .meta({ id: 'Problem' });
export type ProblemDocument = z.output<typeof problemSchema>;
