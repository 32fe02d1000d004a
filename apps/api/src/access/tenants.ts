import { admins, all, type FeatureAccess } from './expectation.ts';

export const tenants: FeatureAccess = {
  routes: {
    'GET /site': { statuses: all(200) },
    'PATCH /tenant': { statuses: admins(200), json: () => ({ about: 'Open daily' }) },
    'GET /openapi.json': { statuses: all(200) },
  },
};
