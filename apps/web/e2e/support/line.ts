import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';

type Fault = 'lost answer' | 'no answer' | 'busy';

const POSTS_REPORT = /^POST \/api\/v1\/(guest-)?reports$/;

/** The same app as another build: every file has a new name, and the old names are gone. */
function asNextRelease(path: string, text: string): string {
  const renamed = text.replaceAll(/(-[\w-]{8})\.(js|css)\b/g, '$1.next.$2');
  return path === '/sw.js' ? renamed.replaceAll(/\b[\da-f]{16}\b/g, 'next') : renamed;
}

/** What lies between a browser and its portal. Unlike `page.route`, it also carries the worker. */
export class Line {
  state: 'up' | 'cut' | 'wifi sign-in' | 'pages down' = 'up';
  release: 'first' | 'next' = 'first';
  /** What befalls the next reports that are posted, one each. */
  faults: Fault[] = [];
  /** How many times a report has been posted. */
  posts = 0;
  url = '';

  readonly #portal: URL;
  readonly #server = createServer((asked, reply) => {
    this.#carry(asked, reply).catch(() => reply.destroy());
  });

  constructor(portalUrl: string) {
    this.#portal = new URL(portalUrl);
  }

  async open(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const address = this.#server.address();
    if (typeof address === 'object') this.url = `http://${this.#portal.hostname}:${address?.port}`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #carry(asked: IncomingMessage, reply: ServerResponse): Promise<unknown> {
    const { method, url = '' } = asked;
    if (this.state === 'cut') return reply.destroy();
    if (this.state === 'wifi sign-in')
      return reply.setHeader('content-type', 'text/html').end('<h1>Welcome to our Wi-Fi</h1>');
    if (this.state === 'pages down' && !url.startsWith('/api/')) return reply.writeHead(503).end();
    if (this.release === 'next' && /^\/assets\/(?!.*\.next\.).*\.(js|css)$/.test(url))
      return reply.writeHead(404).end();

    const posts = POSTS_REPORT.test(`${method} ${url}`);
    if (posts) this.posts += 1;
    const fault = posts ? this.faults.shift() : undefined;
    if (fault === 'busy') {
      const detail = 'Too many tries. Please wait 60 min and try again.';
      const params = { retryAfter: 3600, minutes: 60 };
      await buffer(asked);
      return reply
        .writeHead(429)
        .end(JSON.stringify({ status: 429, code: 'rate_limited', detail, params }));
    }

    const answer = await this.#forward(asked, url.replace('.next.', '.'));
    const body = await buffer(answer);
    if (fault === 'no answer') return undefined;
    // A connection that just broke would be tried again by the browser itself.
    if (fault === 'lost answer') return reply.writeHead(504).end('Gateway timeout');

    const { 'content-length': _, ...headers } = answer.headers;
    const renames =
      this.release === 'next' && /html|javascript/.test(headers['content-type'] ?? '');
    reply.writeHead(answer.statusCode ?? 500, headers);
    return reply.end(renames ? asNextRelease(url, body.toString()) : body);
  }

  #forward(asked: IncomingMessage, path: string): Promise<IncomingMessage> {
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const target = {
      host: '127.0.0.1',
      port: this.#portal.port,
      method: asked.method,
      path,
      headers,
    };
    return new Promise((resolve, reject) =>
      asked.pipe(request(target, resolve).on('error', reject)),
    );
  }
}
