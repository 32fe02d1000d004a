import { admins, all, type FeatureAccess } from './expectation.ts';

export const tenants: FeatureAccess = {
  routes: {
    'GET /site': { statuses: all(200) },
    'GET /openapi.json': { statuses: all(200) },
    'GET /tenant/plugins': { statuses: admins(200) },
    'PUT /tenant/plugins/:id': {
      statuses: admins(200),
      id: 'face-search',
      json: () => ({ enabled: true }),
    },
  },
};
