import { bodyOf, foundItem, type PeopledTenant } from '@reunion/testing/portal';
import { type FeatureAccess, type Ids, owners, signedIn, staff } from './expectation.ts';
import { openReport } from './reports.ts';

async function twoSides(tenant: PeopledTenant): Promise<Ids> {
  return {
    lostId: await openReport(tenant),
    foundId: (await tenant.staff.postReport(foundItem())).id,
  };
}

async function confirmed(tenant: PeopledTenant): Promise<string> {
  return bodyOf(await tenant.staff.post('/matches', await twoSides(tenant))).id;
}

async function rejected(tenant: PeopledTenant): Promise<string> {
  const id = await confirmed(tenant);
  await tenant.staff.post(`/matches/${id}/reject`);
  return id;
}

async function twoAlike(tenant: PeopledTenant): Promise<Ids> {
  return { id: await openReport(tenant), intoId: await openReport(tenant) };
}

export const matches: FeatureAccess = {
  seed: confirmed,
  routes: {
    'GET /reports/:id/matches': { statuses: owners(200), record: openReport },
    'GET /me/matches': { statuses: signedIn(200) },
    'GET /matches': { statuses: staff(200), query: '?state=confirmed' },
    'POST /matches': { statuses: staff(201), record: twoSides, json: ({ ids }) => ids },
    'POST /matches/:id/confirm': { statuses: staff(200), record: rejected, json: () => ({}) },
    'POST /matches/:id/reject': {
      statuses: [401, 404, 403, 204, 204],
      foreignStatuses: [404, 404],
      record: confirmed,
    },
    'POST /matches/:id/reopen': { statuses: staff(200), record: rejected },
    'POST /reports/:id/merge': {
      statuses: staff(200),
      record: twoAlike,
      json: ({ ids }) => ({ intoId: ids.intoId }),
    },
    'POST /reports/:id/unmerge': { statuses: staff(200), record: openReport },
    'GET /reports/:id/merged': { statuses: staff(200), record: openReport },
  },
};
