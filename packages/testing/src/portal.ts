import { once } from 'node:events';
import { createServer } from 'node:http';
import { createApi, plugins as installed } from '@reunion/api';
import { createLogger, loadConfig, openPlatform, type Platform } from '@reunion/core';
import type { Plugin } from '@reunion/plugin-sdk/server';
import type { ApiClient } from './api-client.ts';
import { createTestServices, runStatements, type TestServices } from './test-services.ts';
import { type Account, operatorOf, TestTenant } from './test-tenant.ts';
import { startTestWorker } from './test-worker.ts';
import { waitFor } from './wait-for.ts';

export * from './index.ts';

/** Settings for a file that waits for no job but mail. Matching costs more than most tests do. */
export const MAIL_ONLY = { WORKER_LANES: 'mail' };

export type PeopledTenant = TestTenant & { user: Account; staff: Account };

/** The API and a worker in the test's own process, with two tenants. */
export interface TestPortal extends TestServices {
  platform: Platform;
  operator: ApiClient;
  acme: PeopledTenant;
  globex: PeopledTenant;
  /** Every line that has been logged. */
  logs: string[];
  /** Runs one statement in a tenant, to see what is stored. */
  sql<Row extends object>(tenant: TestTenant, text: string, params?: unknown[]): Promise<Row[]>;
  /** Runs one statement as the schema's owner. */
  asOwner(text: string): Promise<void>;
  /** Waits until the tenant has no mail left to send. */
  mailSent(tenant: TestTenant): Promise<void>;
  stopWorker(): Promise<void>;
  /** Starts the worker again, with these settings changed. */
  startWorker(env?: Record<string, string>): Promise<void>;
  stop(): Promise<void>;
}

async function peopledTenant(services: TestServices, slug: string): Promise<PeopledTenant> {
  const tenant = await TestTenant.create(services, slug);
  const [user, staff] = await Promise.all([tenant.signUp(), tenant.signUp('staff')]);
  return Object.assign(tenant, { user, staff });
}

interface PortalOptions {
  env?: Record<string, string>;
  plugins?: Plugin[];
  /** Also where the other tests run on PostgreSQL. */
  embedded?: boolean;
}

/** Serves whatever the services hold, and adds no tenant. */
export async function serveOn(
  services: TestServices,
  options: PortalOptions = {},
): Promise<Omit<TestPortal, 'acme' | 'globex'>> {
  const { plugins = installed } = options;
  const env = { ...services.env, ...options.env };
  const config = loadConfig(env, plugins);
  const logs: string[] = [];
  const log = createLogger(config, { write: (line) => void logs.push(line) });

  const platform = await openPlatform(config, plugins, log);
  const api = createApi(platform);
  const server = createServer({ keepAliveTimeout: 600_000 }, api.handle).listen(
    config.PORT,
    config.HOST,
  );
  await once(server, 'listening');
  let stopWorker: (() => Promise<void>) | undefined = await startTestWorker(platform, options.env);

  const portal: Omit<TestPortal, 'acme' | 'globex'> = {
    ...services,
    platform,
    logs,
    operator: operatorOf(services),
    sql: <Row extends object>(tenant: TestTenant, text: string, params?: unknown[]) =>
      platform.db.withTenant(tenant.id, (em) => em.execute<Row[]>(text, params)),
    async asOwner(text) {
      const url = services.env.MIGRATION_DATABASE_URL;
      await runStatements(url ?? platform.db.connection, [text]);
    },
    async mailSent(tenant) {
      const unsent = (): Promise<object[]> =>
        portal.sql(tenant, `select id from outbox where lane = 'mail'`);
      await waitFor('mail', async () => (await unsent()).length === 0);
    },
    async stopWorker() {
      await stopWorker?.();
      stopWorker = undefined;
    },
    async startWorker(changes) {
      await portal.stopWorker();
      stopWorker = await startTestWorker(
        { ...platform, config: loadConfig({ ...env, ...changes }, plugins) },
        { ...options.env, ...changes },
      );
    },
    async stop() {
      server.close().closeAllConnections();
      await Promise.all([portal.stopWorker(), api.close()]);
      await platform.close();
      await services.remove();
    },
  };
  return portal;
}

export async function startPortal(options: PortalOptions = {}): Promise<TestPortal> {
  const portal = await serveOn(await createTestServices(options), options);
  return Object.assign(portal, {
    acme: await peopledTenant(portal, 'acme'),
    globex: await peopledTenant(portal, 'globex'),
  });
}
