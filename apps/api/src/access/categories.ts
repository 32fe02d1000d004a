import { randomUUID } from 'node:crypto';
import type { NewCategory } from '@reunion/contracts';
import { bodyOf, type PeopledTenant } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, type Ids } from './expectation.ts';

function pets(): NewCategory {
  const key = `k${randomUUID()}`;
  return { key, name: `Pets ${key}`, subject: 'item', properties: [] };
}

async function addCategory({ admin }: PeopledTenant): Promise<Ids> {
  return { key: bodyOf(await admin.post('/categories', pets())).key };
}

export const categories: FeatureAccess = {
  routes: {
    'GET /categories': { statuses: all(200) },
    'POST /categories': {
      statuses: admins(201),
      json: pets,
    },
    'GET /categories/:key': { statuses: admins(200), record: addCategory },
    'PUT /categories/:key': {
      statuses: admins(200),
      record: addCategory,
      json: () => ({ version: 1, name: pets().name, properties: [] }),
    },
    'PATCH /categories/:key': {
      statuses: admins(200),
      record: addCategory,
      json: () => ({ enabled: false }),
    },
  },
};
