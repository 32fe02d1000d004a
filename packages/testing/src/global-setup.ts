import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildServer, ROOT } from '../../../scripts/prepare.js';
import { ReunionProcess } from './portal-process.ts';
import { createTestServices } from './test-services.ts';

const TEMPLATES = join(ROOT, 'node_modules/.cache/database-templates');

/** Changes with anything that could change a freshly migrated database. */
function schemaDigest(): string {
  const folder = join(ROOT, 'packages/core/src/platform/db');
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.(ts|sql)$/.test(name))
    .map((name) => join(folder, name));

  const hash = createHash('sha256');
  for (const path of [join(ROOT, 'package-lock.json'), ...sources.toSorted()]) {
    hash.update(readFileSync(path));
  }
  return hash.digest('hex').slice(0, 16);
}

async function withMigratedDatabase(read?: (folder: string) => Promise<void>): Promise<void> {
  const services = await createTestServices();
  try {
    const command = new ReunionProcess(['migrate'], services.env);
    if ((await command.exited) !== 0) throw new Error(`Migrating failed:\n${command.output}`);
    await read?.(join(services.dataDir, 'database'));
  } finally {
    await services.remove();
  }
}

/** Another run may be doing the same, so the template gets its name only when it is complete. */
async function keepAs(template: string, folder: string): Promise<void> {
  await mkdir(TEMPLATES, { recursive: true });
  const draft = await mkdtemp(`${template}-`);
  await cp(folder, draft, { recursive: true });
  await rename(draft, template).catch(async (error: unknown) => {
    await rm(draft, { recursive: true });
    if (!existsSync(template)) throw error;
  });
}

/**
 * Bundles the command, and migrates one database before the tests start. An embedded one is kept between runs and copied for
 * each portal, which is much quicker than making it. On a server, this makes the shared roles.
 */
export default async function setUp(): Promise<void> {
  buildServer();
  if (process.env.TEST_DATABASE_URL) return withMigratedDatabase();

  const template = join(TEMPLATES, schemaDigest());
  if (!existsSync(template)) await withMigratedDatabase((folder) => keepAs(template, folder));
  process.env.TEST_DATABASE_TEMPLATE = template;
}
