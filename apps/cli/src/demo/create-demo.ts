import { randomBytes } from 'node:crypto';
import { newTenantSchema } from '@reunion/contracts';
import { DEMO_PASSWORD } from '@reunion/contracts/demo';
import {
  askForPartnership,
  backdated,
  configurePlugin,
  createTenant,
  DAY,
  findTenants,
  type Platform,
  receiveMessage,
  systemScope,
  type TenantScope,
  transaction,
} from '@reunion/core';
import { addAccounts, detailsOf, withoutMail } from './accounts.ts';
import { DEMO_PORTALS, type DemoPortal } from './demo-portals.ts';
import { playReports } from './play-reports.ts';

async function openPortal(
  platform: Platform,
  { slug, name, settings, photoSearch }: DemoPortal,
): Promise<TenantScope> {
  const admin = { ...detailsOf('admin', slug), password: DEMO_PASSWORD };
  const tenant = newTenantSchema.parse({
    slug,
    name,
    settings: { ...settings, setUpHidden: true },
    admin,
  });
  const scope = systemScope(platform, await createTenant(platform, tenant, { demo: true }));

  await transaction(scope, async (ctx) => {
    // Nobody needs to know it: the page that plays a handset has a route of its own.
    const secret = randomBytes(24).toString('base64url');
    await configurePlugin(ctx, 'ussd', { enabled: true, settings: { secret } });
    await configurePlugin(ctx, 'face-search', { enabled: true, settings: { access: photoSearch } });
  });
  return scope;
}

async function createPortal(platform: Platform, portal: DemoPortal): Promise<TenantScope> {
  const { offices, reports, batches, messages } = portal;
  const age = Math.max(...reports.map(({ daysAgo }) => daysAgo)) + 1;
  const opened = new Date(Date.now() - age * DAY);
  const scope = await backdated(opened, () => openPortal(platform, portal));
  const actAs = await backdated(opened, () => addAccounts(scope, offices));

  await withoutMail(scope, offices, async () => {
    await playReports(actAs, reports, batches);
    for (const message of messages) await transaction(scope, (ctx) => receiveMessage(ctx, message));
  });
  return scope;
}

/** The worker then compares their reports, and finds the child that one misses and the other has. */
async function makePartners(portals: TenantScope[]): Promise<void> {
  for (const scope of portals) {
    for (const { tenant } of portals.filter((other) => other !== scope))
      await askForPartnership(scope, { slug: tenant.slug, subjects: ['person', 'document'] });
  }
}

/**
 * Creates each demo portal whose subdomain is free. One that exists is left as it is. It sets the
 * clock back, so call it before the process serves requests or runs jobs.
 */
export async function createDemo(platform: Platform): Promise<void> {
  const created: TenantScope[] = [];
  for (const portal of DEMO_PORTALS) {
    const existing = await findTenants(platform, { slug: portal.slug });
    if (existing.length === 0) created.push(await createPortal(platform, portal));
  }
  await makePartners(created);
}
