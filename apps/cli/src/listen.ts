import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { type Config, hasErrorCode, StartupError } from '@reunion/core';

export interface Listener {
  /** Until this is called, only /healthz answers 200. */
  serve(handler: RequestListener): void;
  /** Gives the requests that are under way a few seconds to finish. */
  close(): Promise<void>;
}

type PortSetting = 'PORT' | 'METRICS_PORT';

const GRACE_MS = 8000;

const answerStarting: RequestListener = (request, response) => {
  response.writeHead(request.url === '/healthz' ? 200 : 503, {
    'Content-Type': 'text/plain',
    'Retry-After': '2',
    Refresh: '2',
  });
  response.end('Reunion is starting.\n');
};

function explain(error: unknown, { HOST, ...config }: Config, setting: PortSetting): StartupError {
  if (hasErrorCode(error, 'EADDRINUSE')) {
    return new StartupError(
      `Port ${config[setting]} is already in use. Stop the program that holds it, or set ${setting} to another.`,
    );
  }
  return new StartupError(
    `Cannot listen on HOST ${HOST} and ${setting} ${config[setting]}: ${String(error)}`,
  );
}

export async function listen(config: Config, setting: PortSetting): Promise<Listener> {
  let current = answerStarting;
  // Longer than a proxy's usual 60 seconds, so that it never reuses a connection that we closed.
  // A large photo on a slow phone needs more than Node's five minutes for a request.
  const timeouts = { keepAliveTimeout: 65_000, requestTimeout: 15 * 60_000 };
  const server = createServer(timeouts, (request, response) => current(request, response));
  try {
    await once(server.listen(config[setting], config.HOST), 'listening');
  } catch (error) {
    throw explain(error, config, setting);
  }

  return {
    serve(handler) {
      current = handler;
    },
    async close() {
      // A connection that was busy when closing began stays open once it is idle.
      const sweep = setInterval(() => server.closeIdleConnections(), 100);
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(cutOff);
      clearInterval(sweep);
    },
  };
}
