import { bodyOf, type PeopledTenant } from '@reunion/testing/portal';
import { all, type FeatureAccess, staff } from './expectation.ts';

const MESSAGE = { name: 'A', email: 'a@example.org', text: 'Hello' };

async function message({ visitor }: PeopledTenant): Promise<string> {
  return bodyOf(await visitor.post('/messages', MESSAGE)).id;
}

export const messages: FeatureAccess = {
  seed: message,
  routes: {
    'POST /messages': { statuses: all(201), json: () => MESSAGE },
    'GET /messages': { statuses: staff(200) },
    'DELETE /messages/:id': { statuses: staff(204), record: message },
  },
};
