// oxlint-disable-next-line no-restricted-imports -- Only the isolation test reads this file.
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

/** Gives the tenant a row in each of your tables. The worker is stopped. */
export async function seed(tenant: PeopledTenant, portal: TestPortal): Promise<void> {
  await tenant.admin.post('/invitations', { email: 'clerk@example.org', role: 'staff' });
  await portal.sql(
    tenant,
    `insert into sign_on_providers (id, issuer, client_id, client_secret, domains)
    values (gen_random_uuid(), '', '', '', '[]')`,
  );
  await portal.sql(
    tenant,
    `insert into sign_on_identities (id, issuer, subject, user_id) values (gen_random_uuid(), '', '', ?)`,
    [tenant.user.id],
  );
}

/** A payload for each of your jobs, with the ids of the other tenant's rows. */
export async function payloads(theirs: (table: string) => Promise<string>): Promise<object> {
  return {
    'mail-invitation': { id: await theirs('invitations') },
    'mail-two-step-change': { userId: await theirs('users'), change: 'reset' },
  };
}
