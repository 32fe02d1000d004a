import {
  bodyOf,
  foundPerson,
  lostPerson,
  makePartners,
  type PeopledTenant,
  storePartnerMatch,
  type TestPortal,
  TestTenant,
} from '@reunion/testing/portal';
import { admins, type FeatureAccess, staff } from './expectation.ts';

// The two tenants of the walk must stay strangers, so each has a partner of its own.
const allies = new Map<string, TestTenant>();

async function allyOf(tenant: PeopledTenant, portal: TestPortal): Promise<TestTenant> {
  const ally = allies.get(tenant.id) ?? (await TestTenant.create(portal, `ally-of-${tenant.slug}`));
  allies.set(tenant.id, ally);
  await makePartners(tenant, ally);
  return ally;
}

async function referredMatch(tenant: PeopledTenant, portal: TestPortal): Promise<string> {
  const ally = await allyOf(tenant, portal);
  const id = await storePartnerMatch(portal, [
    [tenant, await tenant.staff.postReport(lostPerson())],
    [ally, await ally.admin.postReport(foundPerson())],
  ]);
  bodyOf(await ally.admin.post(`/partner-matches/${id}/referrals`, { fields: ['place'] }));
  return id;
}

export const partners: FeatureAccess = {
  seed: referredMatch,
  routes: {
    'GET /partnerships': { statuses: staff(200) },
    'POST /partnerships': {
      statuses: admins(201),
      json: ({ tenant }) => ({ slug: `ally-of-${tenant.slug}` }),
    },
    'DELETE /partnerships/:slug': {
      statuses: admins(204),
      record: async (tenant, portal) => ({ slug: (await allyOf(tenant, portal)).slug }),
    },
    'GET /partner-matches': { statuses: staff(200) },
    'POST /partner-matches/:id/referrals': {
      statuses: staff(201),
      record: referredMatch,
      json: () => ({ fields: ['comment'] }),
    },
    'POST /partner-matches/:id/confirm': {
      statuses: staff(200),
      record: referredMatch,
      json: () => ({}),
    },
    'POST /partner-matches/:id/reject': { statuses: staff(200), record: referredMatch },
  },
};
