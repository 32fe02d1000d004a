import { randomUUID } from 'node:crypto';
import { plainPhoto, suggestItem } from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn } from './expectation.ts';

// The walk runs without models, which `item-search.test.ts` has.
export const itemSearch: FeatureAccess = {
  // Makes the worker record that it has none.
  seed: async ({ user }) => suggestItem(user, await plainPhoto()),
  routes: {
    'GET /plugins/item-search/abilities': { statuses: all(200) },
    'POST /plugins/item-search/searches': { statuses: all(409), json: () => ({ words: 'a bag' }) },
    'POST /plugins/item-search/photo-searches': { statuses: all(409), photo: true },
    'GET /plugins/item-search/searches/:id': {
      statuses: [404, 404, 200, 404, 404],
      async record(tenant, portal) {
        const id = randomUUID();
        const search = { askerId: tenant.user.id, status: 'done', answer: { reportIds: [] } };
        await portal.sql(
          tenant,
          `insert into plugin_values (plugin_id, key, value) values ('item-search', ?, ?)`,
          [`search:${id}`, JSON.stringify(search)],
        );
        return id;
      },
    },
    'POST /plugins/item-search/suggestions': { statuses: signedIn(202), photo: true },
    'GET /plugins/item-search/suggestions/:id': {
      statuses: [401, 404, 200, 404, 404],
      record: async ({ user }) => (await suggestItem(user, await plainPhoto())).id,
    },
  },
};
