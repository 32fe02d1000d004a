import { bodyOf } from '@reunion/testing/portal';
import { admins, type FeatureAccess } from './expectation.ts';

export const audit: FeatureAccess = {
  routes: {
    'GET /audit': { statuses: admins(200) },
    'GET /audit/:id/reports': {
      statuses: admins(200),
      record: async ({ admin }) => bodyOf(await admin.get('/audit?limit=1')).items[0].id,
    },
  },
};
