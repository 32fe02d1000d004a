import { randomUUID } from 'node:crypto';
import { bodyOf, type PeopledTenant } from '@reunion/testing/portal';
import { type FeatureAccess, signedIn } from './expectation.ts';

async function savedSearch({ user }: PeopledTenant): Promise<string> {
  const filters = { place: randomUUID().slice(0, 8) };
  return bodyOf(await user.post<{ id: string }>('/saved-searches', { filters, alert: false })).id;
}

export const savedSearches: FeatureAccess = {
  seed: savedSearch,
  routes: {
    'GET /saved-searches': { statuses: signedIn(200) },
    'POST /saved-searches': {
      statuses: signedIn(201),
      json: () => ({ filters: { q: 'guitar' }, alert: false }),
    },
    'PATCH /saved-searches/:id': {
      statuses: [401, 404, 200, 404, 404],
      record: savedSearch,
      json: () => ({ alert: false }),
    },
    'DELETE /saved-searches/:id': { statuses: [401, 404, 204, 404, 404], record: savedSearch },
  },
};
