import { setFlagsFromString } from 'node:v8';
import { createApi, plugins as apiPlugins } from '@reunion/api';
import {
  type Config,
  createLogger,
  type Environment,
  loadConfig,
  type Logger,
  openPlatform,
  type Platform,
  refuseDataDirInUse,
  StartupError,
} from '@reunion/core';
import { startWorker, plugins as workerPlugins } from '@reunion/worker';
import pretty from 'pino-pretty';
import { createDemo } from '../demo/create-demo.ts';
import { listen, type Listener } from '../listen.ts';
import { plainLog } from '../plain-log.ts';
import { serveMetrics } from '../serve-metrics.ts';
import { firstOperatorNote, welcome } from '../welcome.ts';

interface ServeOptions {
  api: boolean;
  worker: boolean;
  demoIfLocal?: boolean;
}

type Stop = () => Promise<void>;

const SHUTDOWN_DEADLINE_MS = 20_000;

function withDemoDefault(environment: Environment): Environment {
  const { DEMO, HOST, DATABASE_URL } = environment;
  const loopback = !HOST || /^(localhost|127\.\d+\.\d+\.\d+|::1)$/.test(HOST);
  return { ...environment, DEMO: DEMO || (loopback && !DATABASE_URL ? 'on' : 'off') };
}

/** Whoever tries the demo with `npm start` is told only what went wrong, unless they ask for more. */
function loggerFor(config: Config, byNpmStart: boolean): Logger {
  if (byNpmStart && config.DEMO && !process.env.LOG_LEVEL) {
    return createLogger({ ...config, LOG_LEVEL: 'warn' }, plainLog());
  }
  return createLogger(
    config,
    process.stdout.isTTY ? pretty({ singleLine: true, ignore: 'pid,hostname' }) : undefined,
  );
}

/** On a signal, lets the start finish and then undoes it. What the deadline cuts off is in the outbox. */
function stopOnSignal(log: Logger, starting: Promise<Stop[]>): void {
  let stopping = false;
  async function stop(): Promise<void> {
    // npm passes on the Ctrl-C that the terminal has already sent.
    if (stopping) return;
    stopping = true;
    log.info('Stopping');
    setTimeout(() => process.exit(1), SHUTDOWN_DEADLINE_MS);
    for (const step of (await starting).toReversed()) await step();
    process.exit(0);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
}

async function start(
  platform: Platform,
  listener: Listener | undefined,
  worker: boolean,
): Promise<Stop[]> {
  const stops = [() => platform.close()];
  if (platform.config.DEMO && listener) await createDemo(platform);
  if (worker) stops.push(await startWorker(platform));
  if (listener) {
    const app = createApi(platform);
    listener.serve(app.handle);
    // Together, since the listener waits for requests that wait until the app is closed.
    stops.push(async () => {
      await Promise.all([listener.close(), app.close()]);
    });
  }

  return stops;
}

export async function serve({ api, worker, demoIfLocal = false }: ServeOptions): Promise<void> {
  // On a large machine, V8 lets a heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const plugins = worker ? workerPlugins : apiPlugins;
  const config = loadConfig(demoIfLocal ? withDemoDefault(process.env) : process.env, plugins);
  if (!config.DATABASE_URL && !(api && worker)) {
    throw new StartupError(
      'The embedded database serves one process. Set DATABASE_URL, or use: reunion start',
    );
  }

  // The two usual mistakes are told before the slow steps, and the data before the port.
  await refuseDataDirInUse(config);
  const listener = api ? await listen(config, 'PORT') : undefined;
  const monitor = config.METRICS_PORT ? await listen(config, 'METRICS_PORT') : undefined;

  // A first start takes some seconds, in which a plain log says nothing.
  if (demoIfLocal && config.DEMO) console.error('Starting Reunion…');
  const log = loggerFor(config, demoIfLocal);
  const platform = await openPlatform(config, plugins, log);
  monitor?.serve(serveMetrics(platform));
  const starting = start(platform, listener, worker);
  stopOnSignal(log, starting);
  await starting;

  if (api && worker) return console.log(await welcome(platform));
  const note = api && (await firstOperatorNote(platform));
  // Not a line of the log, which is kept free of secrets.
  if (note) console.error(note);
  log.info(api ? 'The API is ready' : 'The worker is ready');
}
