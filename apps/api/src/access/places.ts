import { admins, all, type FeatureAccess } from './expectation.ts';

export const places: FeatureAccess = {
  seed: ({ admin, slug }) => admin.put('/places', { parent: [], names: [`Depot of ${slug}`] }),
  routes: {
    'GET /places': { statuses: all(200) },
    'GET /places/search': { statuses: all(200), query: '?q=depot' },
    'PUT /places': { statuses: admins(204), json: () => ({ parent: [], names: ['Depot'] }) },
  },
};
