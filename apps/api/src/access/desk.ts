import { bodyOf, foundItem, lostItem, type PeopledTenant } from '@reunion/testing/portal';
import { all, type FeatureAccess, owners, staff } from './expectation.ts';
import { openReport } from './reports.ts';

async function flag(tenant: PeopledTenant): Promise<string> {
  await tenant.visitor.post(`/reports/${await openReport(tenant)}/flags`, { reason: 'scam' });
  return bodyOf(await tenant.staff.get('/flags?limit=100')).items.at(-1).id;
}

/** No text goes abroad, so this is a call. Also leaves a handover due. */
async function call({ staff: clerk }: PeopledTenant): Promise<string> {
  const lost = await clerk.postReport(lostItem({ contact: { name: 'A', phone: '+33612345678' } }));
  const found = await clerk.postReport(foundItem());
  bodyOf(await clerk.post('/matches', { lostId: lost.id, foundId: found.id }));
  return bodyOf(await clerk.get('/calls?limit=100')).items.at(-1).id;
}

export const desk: FeatureAccess = {
  seed: async (tenant) => [await flag(tenant), await call(tenant)],
  routes: {
    'GET /desk': { statuses: staff(200) },
    'GET /calls': { statuses: staff(200) },
    'POST /calls/:id/attempts': {
      statuses: staff(201),
      record: call,
      json: () => ({ result: 'reached' }),
    },
    'GET /due-handovers': { statuses: staff(200) },
    'GET /reports/:id/outcomes': { statuses: owners(200), record: openReport },
    'POST /dry-runs': {
      statuses: owners(200),
      record: openReport,
      json: ({ id }) => ({ action: 'hide', reportId: id }),
    },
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
