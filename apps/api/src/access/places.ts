import { admins, all, type Call, type FeatureAccess } from './expectation.ts';

const LEVELS = {
  placeLevels: ['Country', 'Province', 'District', 'Sector', 'Cell', 'Village'],
  publicPlaceDepth: 3,
};

async function addYard({ tenant }: Call): Promise<string> {
  await tenant.admin.post('/places', { parent: [], names: ['Yard'] });
  return 'Yard';
}

export const places: FeatureAccess = {
  seed: ({ admin, slug }) => admin.put('/places', { parent: [], names: [`Depot of ${slug}`] }),
  routes: {
    'GET /places': { statuses: all(200) },
    'GET /places/search': { statuses: all(200), query: '?q=depot' },
    'PUT /places': { statuses: admins(204), json: () => ({ parent: [], names: ['Depot'] }) },
    'POST /places': { statuses: admins(200), json: () => ({ parent: [], names: ['Depot'] }) },
    'PATCH /places': {
      statuses: admins(200),
      json: async (call) => ({ path: [await addYard(call)], name: 'YARD' }),
    },
    'DELETE /places': {
      statuses: admins(204),
      query: async (call) => `?path=${await addYard(call)}`,
    },
    'GET /tenant/places': { statuses: admins(200) },
    'POST /tenant/place-levels/preview': { statuses: admins(200), json: () => LEVELS },
    'PUT /tenant/place-levels': { statuses: admins(200), json: () => LEVELS },
  },
};
