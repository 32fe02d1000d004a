// oxlint-disable-next-line no-restricted-imports -- Only the isolation test reads this file.
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

/** Gives the tenant a row in each of your tables. The worker is stopped. */
export async function seed(tenant: PeopledTenant, portal: TestPortal): Promise<void> {
  await tenant.admin.put('/tenant/domain', { domain: `lost.${tenant.slug}.example` });
  await portal.sql(
    tenant,
    `insert into loose_brand_files (id, expires_at) values (gen_random_uuid(), 'infinity')`,
  );
}

/** A payload for each of your jobs, with the ids of the other tenant's rows. */
export async function payloads(theirs: (table: string) => Promise<string>): Promise<object> {
  return { 'delete-brand-file': { id: await theirs('loose_brand_files') } };
}
