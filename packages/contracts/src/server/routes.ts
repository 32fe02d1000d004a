import type { Endpoint, Endpoints, Parsed, ResponseOf } from '../index.ts';

export interface UploadedFile {
  /** As the client named it. It says nothing about the content. */
  name: string;
  /** All of it, or its first `length` bytes. */
  read(length?: number): Promise<Buffer>;
}

export interface RouteInput<E> {
  params: Parsed<E, 'params'>;
  query: Parsed<E, 'query'>;
  headers: Parsed<E, 'headers'>;
  body: Parsed<E, 'body'>;
  files: UploadedFile[];
}

export interface ImageResponse {
  contentType: string;
  etag: string;
  /** Not called when the client already holds this `etag`. */
  read(): Promise<Buffer>;
}

export type Handlers<Context, Declared> = {
  [Key in keyof Declared]: (
    ctx: Context,
    input: RouteInput<Declared[Key]>,
  ) => Promise<
    Declared[Key] extends { response: 'image' } ? ImageResponse : ResponseOf<Declared[Key]>
  >;
};

export type AnyRouteInput = Record<'params' | 'query' | 'headers' | 'body', unknown> & {
  files: UploadedFile[];
};

export interface Route<Context> {
  method: string;
  path: string;
  endpoint: Endpoint;
  handle(ctx: Context, input: AnyRouteInput): Promise<unknown>;
}

/** Pairs each declared endpoint with its handler. Leaving one out is a type error. */
export function implement<Context, Declared extends Endpoints>(
  endpoints: Declared,
  handlers: Handlers<Context, Declared>,
): Route<Context>[];
export function implement<Context>(
  endpoints: Endpoints,
  handlers: Record<string, Route<Context>['handle']>,
): Route<Context>[] {
  return Object.entries(endpoints).map(([key, endpoint]) => {
    const [method, path] = key.split(' ');
    const handle = handlers[key];
    if (!method || !path || !handle) throw new Error(`The endpoint "${key}" has no handler.`);
    return { method, path, endpoint, handle };
  });
}

export interface RateLimit {
  name: string;
  max: number;
  seconds: number;
}
