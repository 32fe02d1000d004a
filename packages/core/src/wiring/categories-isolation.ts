// oxlint-disable-next-line no-restricted-imports -- Only the isolation test reads this file.
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

/** Gives the tenant a row in each of your tables. The worker is stopped. */
export async function seed(_tenant: PeopledTenant, _portal: TestPortal): Promise<void> {}

/** A payload for each of your jobs, with the ids of the other tenant's rows. */
export async function payloads(theirs: (table: string) => Promise<string>): Promise<object> {
  return { 'backfill-match-keys': { categoryId: await theirs('categories') } };
}
