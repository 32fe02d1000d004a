import { lostItem, type PeopledTenant } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, owners, signedIn } from './expectation.ts';

const report = async ({ user }: PeopledTenant): Promise<string> =>
  (await user.postReport(lostItem())).id;

export const retention: FeatureAccess = {
  seed: async (tenant) => tenant.user.delete(`/reports/${await report(tenant)}`),
  routes: {
    'POST /reports/:id/renew': { statuses: owners(200), record: report },
    'GET /deleted-reports': { statuses: signedIn(200) },
    'POST /reports/:id/erase': { statuses: admins(204), record: report },
    'POST /renewals': { statuses: all(410), json: () => ({ token: 'forged' }) },
    // With the right password the walk would lose its accounts. `erasure.test.ts` gives it.
    'POST /me/erase': { statuses: signedIn(422), json: () => ({ password: 'a wrong one' }) },
    'POST /users/:id/erase': {
      statuses: admins(204),
      record: async (tenant) => (await tenant.signUp()).id,
    },
  },
};
