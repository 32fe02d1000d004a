import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { QdrantOpenApi } from './qdrant-openapi.ts';
import { QdrantRefusal, type QdrantRequest, QdrantStore } from './qdrant-store.ts';

const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

export interface QdrantTestServer {
  url: string;
  stop(): Promise<void>;
}

interface Reply {
  status: number;
  body: object;
}

/** A stand-in for Qdrant on loopback. With `EVAL_DATA`, all traffic must fit Qdrant's OpenAPI. */
export async function startQdrantTestServer(): Promise<QdrantTestServer> {
  const openApi = await loadOpenApi();
  const store = new QdrantStore();

  async function answer(incoming: IncomingMessage): Promise<Reply> {
    const request = await readRequest(incoming);
    openApi?.checkRequest(request);
    const reply = run(store, request);
    openApi?.checkResponse(request, reply.status, reply.body);
    return reply;
  }

  const server = createServer((incoming, response) => {
    void answer(incoming)
      .catch(refusalFor)
      .then(({ status, body }) => {
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(JSON.stringify(body));
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());

  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function loadOpenApi(): Promise<QdrantOpenApi | undefined> {
  const { EVAL_DATA } = process.env;
  if (EVAL_DATA) return QdrantOpenApi.load(join(EVAL_DATA, 'qdrant', 'openapi.json'));
  process.emitWarning("EVAL_DATA is not set, so nothing is checked against Qdrant's OpenAPI.");
  return undefined;
}

async function readRequest(incoming: IncomingMessage): Promise<QdrantRequest> {
  const bytes = await buffer(incoming);
  if (bytes.length > MAX_REQUEST_BYTES) {
    throw new QdrantRefusal(400, `Payload of ${bytes.length} bytes is larger than allowed.`);
  }
  const url = new URL(incoming.url ?? '', 'http://127.0.0.1');
  const [, collection, resource = ''] = /^\/collections\/([^/]+)(.*)$/.exec(url.pathname) ?? [];
  if (!collection) throw new QdrantRefusal(404, 'The test server implements only /collections/*.');

  return {
    method: incoming.method ?? '',
    collection: decodeURIComponent(collection),
    resource,
    query: Object.fromEntries(url.searchParams),
    body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined,
  };
}

function run(store: QdrantStore, request: QdrantRequest): Reply {
  try {
    return { status: 200, body: { result: store.handle(request), status: 'ok', time: 0 } };
  } catch (error) {
    return refusalFor(error);
  }
}

function refusalFor(error: unknown): Reply {
  const { status, message } =
    error instanceof QdrantRefusal
      ? error
      : { status: 400, message: `The test server does not take this request: ${String(error)}` };
  return { status, body: { status: { error: message }, time: 0 } };
}
