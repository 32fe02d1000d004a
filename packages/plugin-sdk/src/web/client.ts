import type { ApiEndpoints, ResponseOf } from '@reunion/contracts';
import type * as z from 'zod';
import { send } from './transport.ts';

type Part<E, Name extends string> =
  E extends Record<Name, infer Schema> ? Record<Name, z.input<Schema>> : unknown;

type UploadPart<E> = E extends { upload: infer Upload }
  ? {
      /** The field names are repeated here because the endpoint map is absent at run time. */
      files?: Omit<Upload, 'maxFiles' | 'maxMegabytes'> & { items: File[] };
      onProgress?: (fraction: number) => void;
    }
  : unknown;

type WaitPart<E> = E extends { waits: true }
  ? {
      /** Has the server hold its answer back until the inquiry has ended, for a while. */
      wait?: boolean;
      signal?: AbortSignal;
    }
  : unknown;

/** A call that starts an inquiry and waits gives its result, if that came in time. */
type AnswerOf<E> =
  | ResponseOf<E>
  | (E extends { result: infer Result } ? ResponseOf<Result> : never);

type OptionsOf<E> = Part<E, 'params'> &
  Part<E, 'body'> &
  Partial<Part<E, 'query'>> &
  Partial<Part<E, 'headers'>> &
  UploadPart<E> &
  WaitPart<E>;

type ArgumentsOf<E> = E extends { params: unknown } | { body: unknown }
  ? [options: OptionsOf<E>]
  : [options?: OptionsOf<E>];

export type Client<Api> = <Call extends keyof Api & string>(
  call: Call,
  ...options: ArgumentsOf<Api[Call]>
) => Promise<AnswerOf<Api[Call]>>;

interface Options {
  params?: Record<string, string>;
  query?: Record<string, string | number | string[] | Record<string, string> | undefined>;
  headers?: Record<string, string | undefined>;
  body?: unknown;
  files?: { field: string; bodyField?: string; items: File[] };
  onProgress?: (fraction: number) => void;
  wait?: boolean;
  signal?: AbortSignal;
}

/** Well within the silence after which the transport gives a request up. */
const WAIT_SECONDS = 20;

/** For a link, such as a download. */
export function urlOf(
  path: string,
  { params = {}, query = {} }: Pick<Options, 'params' | 'query'>,
): string {
  const filled = path.replaceAll(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (typeof value === 'object' && !Array.isArray(value)) {
      for (const [key, inner] of Object.entries(value)) search.set(`${name}.${key}`, inner);
    } else if (value !== undefined && value !== '') search.set(name, String(value));
  }
  return String(search) ? `${filled}?${String(search)}` : filled;
}

function bodyOf({ body, files }: Options): FormData | string | undefined {
  if (!files?.items.length) return body === undefined ? undefined : JSON.stringify(body);

  const form = new FormData();
  if (files.bodyField) form.set(files.bodyField, JSON.stringify(body));
  else
    for (const [name, value] of Object.entries(body ?? {}))
      if (value) form.set(name, String(value));
  for (const file of files.items) form.append(files.field, file);
  return form;
}

/** A client for a map of endpoints. Import the map as a type, which keeps zod out of the page. */
export function createClient<Api>(basePath: string): Client<Api>;
export function createClient(basePath: string): (call: string, options?: Options) => unknown {
  return (call, options = {}) => {
    const [method = '', path = ''] = call.split(' ');
    const body = bodyOf(options);
    return send({
      method,
      url: urlOf(basePath + path, options),
      headers: {
        'content-type': typeof body === 'string' ? 'application/json' : undefined,
        prefer: options.wait ? `wait=${WAIT_SECONDS}` : undefined,
        ...options.headers,
      },
      body,
      onProgress: options.onProgress,
      signal: options.signal,
    });
  };
}

export const api = createClient<ApiEndpoints>('/api/v1');
