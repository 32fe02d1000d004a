import { randomUUID } from 'node:crypto';
import { admins, all, type FeatureAccess } from './expectation.ts';

export const categories: FeatureAccess = {
  routes: {
    'GET /categories': { statuses: all(200) },
    'POST /categories': {
      statuses: admins(201),
      json: () => ({ key: `k${randomUUID()}`, name: 'Pets', subject: 'item', properties: [] }),
    },
  },
};
