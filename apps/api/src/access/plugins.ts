import { admins, type FeatureAccess } from './expectation.ts';

export const plugins: FeatureAccess = {
  routes: {
    'GET /tenant/plugins': { statuses: admins(200) },
    'PUT /tenant/plugins/:id': {
      statuses: admins(200),
      id: 'face-search',
      json: () => ({ enabled: true }),
    },
  },
};
