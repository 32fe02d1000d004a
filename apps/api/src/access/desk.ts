import { bodyOf, foundItem, type PeopledTenant } from '@reunion/testing/portal';
import { all, type FeatureAccess, owners, staff } from './expectation.ts';
import { openReport } from './reports.ts';

async function flag(tenant: PeopledTenant): Promise<string> {
  await tenant.visitor.post(`/reports/${await openReport(tenant)}/flags`, { reason: 'scam' });
  return bodyOf(await tenant.staff.get('/flags?limit=100')).items.at(-1).id;
}

export const desk: FeatureAccess = {
  seed: flag,
  routes: {
    'GET /desk': { statuses: staff(200) },
    'POST /reports/:id/flags': {
      statuses: all(204),
      record: openReport,
      json: () => ({ reason: 'wrong' }),
    },
    'GET /flags': { statuses: staff(200) },
    'POST /flags/:id/close': { statuses: staff(204), record: flag, json: () => ({}) },
    'GET /reports/:id/timeline': { statuses: owners(200), record: openReport },
    'POST /reports/:id/notes': {
      statuses: staff(201),
      record: openReport,
      json: () => ({ text: 'Rang' }),
    },
    'GET /reports/:id/handover': { statuses: owners(200), record: openReport },
    // A finder hands over only against a pick-up code.
    'POST /reports/:id/handover': {
      statuses: [401, 403, 403, 201, 201],
      foreignStatuses: [404, 404],
      record: async ({ user }) => (await user.postReport(foundItem())).id,
      json: () => ({ receiverName: 'A', identityCheck: 'Passport' }),
    },
  },
};
