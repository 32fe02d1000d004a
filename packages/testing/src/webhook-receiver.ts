import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { freePort } from './test-services.ts';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A server on loopback that keeps what it is sent. */
export interface WebhookReceiver {
  url: string;
  requests: Received[];
  /** Gives the status of each answer, or `hang up`. A test replaces it to make the receiver fail. */
  answer: (request: Received) => number | 'hang up' | Promise<number>;
  stop(): Promise<void>;
}

export async function startWebhookReceiver(): Promise<WebhookReceiver> {
  const port = await freePort();
  const server = createServer((request, response) => {
    void text(request).then(async (body) => {
      const received = { path: request.url ?? '', headers: request.headers, body };
      receiver.requests.push(received);
      const status = await receiver.answer(received);
      return status === 'hang up'
        ? response.destroy()
        : response.writeHead(status, { location: '/elsewhere' }).end();
    });
  });
  const receiver: WebhookReceiver = {
    url: `http://127.0.0.1:${port}`,
    requests: [],
    answer: () => 204,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return receiver;
}
