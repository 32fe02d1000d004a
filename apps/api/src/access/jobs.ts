import { randomUUID } from 'node:crypto';
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';
import { admins, type FeatureAccess, staff } from './expectation.ts';

async function failedJob(tenant: PeopledTenant, portal: TestPortal): Promise<string> {
  const id = randomUUID();
  await portal.sql(
    tenant,
    `insert into outbox (id, name, lane, payload, failed_at) values (?, 'delete-photo', 'normal', ?, now())`,
    [id, JSON.stringify({ id })],
  );
  return id;
}

export const jobs: FeatureAccess = {
  seed: failedJob,
  routes: {
    'GET /jobs/summary': { statuses: staff(200) },
    'GET /jobs/backlog': { statuses: staff(200) },
    'GET /jobs/failed': { statuses: admins(200) },
    'POST /jobs/:id/retry': { statuses: admins(204), record: failedJob },
  },
};
