import { randomUUID } from 'node:crypto';
// oxlint-disable-next-line no-restricted-imports -- Only the isolation test reads this file.
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

/** Globex is seeded last, so these end up as its ids. */
let delivery = { endpointId: '', messageId: '' };

/** Gives the tenant a row in each of your tables. The worker is stopped. */
export async function seed(tenant: PeopledTenant, portal: TestPortal): Promise<void> {
  const { admin } = tenant;
  await admin.put('/tenant/plugins/thank-you', { enabled: true, settings: { line: 'Thanks' } });
  const url = `http://127.0.0.1:${portal.port}/healthz`;
  const endpoint = await admin.post('/plugins/webhooks/endpoints', { url, view: 'staff' });
  const message = await admin.post(`/plugins/webhooks/endpoints/${endpoint.body.id}/tests`);
  delivery = { endpointId: endpoint.body.id, messageId: message.body.id };
}

/** A payload for each of your jobs, with the ids of the other tenant's rows. */
export async function payloads(theirs: (table: string) => Promise<string>): Promise<object> {
  const reportId = await theirs('reports');
  const change = { id: randomUUID(), at: new Date().toISOString(), reportId, fields: [] };
  const events = {
    'face-search': ['created', 'updated', 'restored'],
    webhooks: ['created', 'updated', 'resolved', 'deleted', 'restored'],
    'thank-you': ['updated', 'resolved', 'deleted', 'restored'],
  };
  return {
    ...Object.fromEntries(
      Object.entries(events).flatMap(([id, names]) =>
        names.map((name) => [`${id}/report.${name}`, change]),
      ),
    ),
    'webhooks/deliver': { ...delivery, number: 1 },
    'webhooks/replay-failures': delivery,
    'webhooks/onEnable': {},
    'webhooks/onWorkerStart': {},
    'thank-you/count-return': { reportId },
    'thank-you/onEnable': {},
    'thank-you/onWorkerStart': {},
  };
}
