import { foundItem, lostPerson } from '@reunion/testing/portal';
import { all, type Expectation, type FeatureAccess, staff } from './expectation.ts';

const labels: Expectation = {
  statuses: staff(200),
  record: async ({ user }) => (await user.postReport(foundItem())).id,
  query: ({ id }) => `?ids=${id}`,
};

export const posters: FeatureAccess = {
  routes: {
    'GET /plugins/posters/reports/:id/poster': {
      statuses: all(200),
      record: async (tenant) => (await tenant.staff.postReport(lostPerson())).id,
    },
    'GET /plugins/posters/reports/:id/poster/preview': {
      statuses: all(200),
      record: async (tenant) => (await tenant.staff.postReport(lostPerson())).id,
    },
    'GET /plugins/posters/labels': labels,
    'GET /plugins/posters/labels/preview': labels,
    'GET /plugins/posters/reports/:id/label/preview': {
      statuses: staff(200),
      record: async ({ user }) => (await user.postReport(foundItem())).id,
    },
    'GET /plugins/posters/reports/:id/label': {
      statuses: staff(200),
      record: async ({ user }) => (await user.postReport(foundItem())).id,
    },
  },
};
