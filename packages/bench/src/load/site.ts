import {
  createTestServices,
  ReunionProcess,
  type TestServices,
  TestTenant,
} from '@reunion/testing';
import pg from 'pg';

const TENANTS = 100;
const AS_IN_THE_IMAGE = { MALLOC_MMAP_THRESHOLD_: '131072' };

export interface Site extends TestServices {
  api: ReunionProcess;
  worker: ReunionProcess;
  /** The largest first. */
  tenants: TestTenant[];
  largest: TestTenant;
  smallest: TestTenant;
  /** A superuser, whom row-level security does not bind. */
  sql: pg.Client;
}

export function modelSettings(): Record<string, string> {
  const {
    TEST_MODELS_DIR = '',
    MODELS_DIR = TEST_MODELS_DIR,
    FACE_ENGINE = '',
    HF_ENDPOINT = '',
  } = process.env;
  return { MODELS_DIR, FACE_ENGINE, HF_ENDPOINT, ITEM_SEARCH_MODELS: 'descriptions' };
}

/** Runs a benchmark that needs a PostgreSQL server, if there is one. */
export async function withServer(part: (server: string) => Promise<boolean>): Promise<boolean> {
  const { TEST_DATABASE_URL } = process.env;
  if (TEST_DATABASE_URL) return part(TEST_DATABASE_URL);
  console.log('Skipped: it needs TEST_DATABASE_URL. See docs/measurements.md.');
  return true;
}

/** An API and a worker as in production, on an empty database of this server. */
export async function withSite<Result>(
  server: string,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const services = await createTestServices();
  const env: TestServices['env'] = { ...services.env, ...modelSettings(), ...AS_IN_THE_IMAGE };
  const [api, worker] = [new ReunionProcess(['api'], env), new ReunionProcess(['worker'], env)];
  const { pathname } = new URL(env.DATABASE_URL ?? '');
  const sql = new pg.Client(Object.assign(new URL(server), { pathname }).href);
  try {
    await Promise.all([api.ready(), worker.ready(), sql.connect()]);
    const largest = await TestTenant.create(services, 'largest');
    const tenants = [largest];
    while (tenants.length < TENANTS - 1)
      tenants.push(await TestTenant.create(services, `portal${tenants.length}`));
    const smallest = await TestTenant.create(services, 'smallest');
    tenants.push(smallest);
    for (const tenant of tenants) await tenant.settle(600_000);
    return await work({ ...services, env, api, worker, tenants, largest, smallest, sql });
  } finally {
    await Promise.all([api.stop(), worker.stop(), sql.end()]);
    await services.remove();
  }
}

/** As a database is that has grown slowly, and been looked after meanwhile. */
export async function settleDatabase({ sql }: Site): Promise<void> {
  await sql.query('vacuum analyze');
  await sql.query('checkpoint');
}
