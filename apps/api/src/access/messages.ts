import { bodyOf, type PeopledTenant } from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn, staff } from './expectation.ts';
import { openReport } from './reports.ts';

const MESSAGE = { name: 'A', email: 'a@example.org', text: 'Hello' };

async function messageToOwner(tenant: PeopledTenant): Promise<string> {
  const reportId = await openReport(tenant);
  return bodyOf(await tenant.visitor.post('/messages', { ...MESSAGE, reportId })).id;
}

export const messages: FeatureAccess = {
  seed: async (tenant) => tenant.staff.post(`/messages/${await messageToOwner(tenant)}/forward`),
  routes: {
    'GET /me/messages': { statuses: signedIn(200) },
    'POST /messages': { statuses: all(201), json: () => MESSAGE },
    'GET /messages': { statuses: staff(200) },
    'POST /messages/:id/forward': { statuses: staff(200), record: messageToOwner },
    'DELETE /messages/:id': { statuses: staff(204), record: messageToOwner },
  },
};
