import { Agent, type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { ReportView } from '@reunion/contracts';

export interface Answer<Body> {
  status: number;
  headers: IncomingHttpHeaders;
  /** Parsed if it is JSON. */
  body: Body;
  bytes: Buffer;
}

export interface CallOptions {
  json?: unknown;
  form?: FormData;
  raw?: string | Buffer;
  headers?: Record<string, string>;
}

/** The parsed body, as loosely typed as `JSON.parse` gives it. */
type Json = ReturnType<typeof JSON.parse>;

const agent = new Agent({ keepAlive: true });

export function formWith(field: string, files: Buffer[], report?: object): FormData {
  const form = new FormData();
  if (report) form.set('report', JSON.stringify(report));
  // Every file has the same name, since the server must tell the format by content.
  for (const file of files) form.append(field, new Blob([new Uint8Array(file)]), 'a.jpg');
  return form;
}

async function encode({ json, form, raw }: CallOptions): Promise<[string?, (Buffer | string)?]> {
  if (form) {
    const encoded = new Response(form);
    return [encoded.headers.get('content-type') ?? '', Buffer.from(await encoded.arrayBuffer())];
  }
  const body = raw ?? (json === undefined ? undefined : JSON.stringify(json));
  return body === undefined ? [] : ['application/json', body];
}

/** One browser on one host. It uses `node:http`, since fetch cannot set a Host header. */
export class ApiClient {
  readonly cookies = new Map<string, string>();

  constructor(
    readonly port: number,
    readonly host: string,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** `path` is from the host's root. */
  async fetch<Body = Json>(
    method: string,
    path: string,
    options: CallOptions = {},
  ): Promise<Answer<Body>> {
    const [type, payload] = await encode(options);
    const headers = {
      host: `${this.host}:${this.port}`,
      cookie: [...this.cookies].map((cookie) => cookie.join('=')).join('; '),
      ...(type && { 'content-type': type, 'content-length': Buffer.byteLength(payload ?? '') }),
      ...this.headers,
      ...options.headers,
    };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const target = { host: '127.0.0.1', port: this.port, method, path, headers, agent };
      request(target, resolve).on('error', reject).end(payload);
    });

    for (const line of response.headers['set-cookie'] ?? []) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const bytes = await buffer(response);
    const isJson = response.headers['content-type']?.includes('json') && bytes.length > 0;
    const body: Body = JSON.parse(isJson ? bytes.toString() : 'null');
    return { status: response.statusCode ?? 0, headers: response.headers, body, bytes };
  }

  /** `path` is under /api/v1. */
  call<Body = Json>(method: string, path: string, options?: CallOptions): Promise<Answer<Body>> {
    return this.fetch(method, `/api/v1${path}`, options);
  }

  get<Body = Json>(path: string): Promise<Answer<Body>> {
    return this.call('GET', path);
  }

  post<Body = Json>(path: string, json?: unknown): Promise<Answer<Body>> {
    return this.call('POST', path, { json });
  }

  put<Body = Json>(path: string, json: unknown): Promise<Answer<Body>> {
    return this.call('PUT', path, { json });
  }

  patch<Body = Json>(path: string, json: unknown): Promise<Answer<Body>> {
    return this.call('PATCH', path, { json });
  }

  delete<Body = Json>(path: string): Promise<Answer<Body>> {
    return this.call('DELETE', path);
  }

  /** Throws unless it succeeds, as do the calls below. */
  async signIn(email: string, password: string): Promise<this> {
    bodyOf(await this.post('/sessions', { email, password }));
    return this;
  }

  async postReport(report: object, photos: Buffer[] = []): Promise<ReportView> {
    const content =
      photos.length > 0 ? { form: formWith('photos', photos, report) } : { json: report };
    return bodyOf(await this.call<ReportView>('POST', '/reports', content));
  }

  async listReports(query = ''): Promise<ReportView[]> {
    return bodyOf(await this.get<{ items: ReportView[] }>(`/reports?limit=100&${query}`)).items;
  }
}

export function bodyOf<Body>(answer: Answer<Body>): Body {
  if (answer.status >= 300) throw new Error(`Got ${answer.status}: ${answer.bytes.toString()}`);
  return answer.body;
}
