import { bodyOf, formWith, type PeopledTenant, plainPhoto } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess } from './expectation.ts';

async function uploaded(tenant: PeopledTenant, slot: string): Promise<string> {
  const form = formWith('photo', [await plainPhoto()]);
  return bodyOf(await tenant.admin.call('PUT', `/tenant/pictures/${slot}`, { form }))[slot].id;
}

/** A slot has the same name in every tenant, and each admin reaches their own. */
const slot = {
  record: async () => ({ slot: 'icon' }),
  foreignStatuses: [403, 200],
} satisfies Partial<FeatureAccess['routes'][string]>;

export const branding: FeatureAccess = {
  seed: (tenant) => tenant.admin.put('/tenant/domain', { domain: `lost.${tenant.slug}.example` }),
  routes: {
    'PUT /tenant/pictures/:slot': { ...slot, statuses: admins(200), photo: true },
    'DELETE /tenant/pictures/:slot': { ...slot, statuses: admins(200) },
    // The walk sends no video, which only an admin gets far enough to be told.
    'PUT /tenant/video': { statuses: admins(415) },
    'DELETE /tenant/video': { statuses: admins(200) },
    'GET /brand/marks/:id': { statuses: all(200), record: (tenant) => uploaded(tenant, 'logo') },
    'GET /brand/media/:id': { statuses: all(200), record: (tenant) => uploaded(tenant, 'hero') },

    'GET /brand/manifest': { statuses: all(200) },
    'GET /brand/icons/:name': {
      statuses: all(200),
      record: async () => ({ name: 'any-192' }),
      foreignStatuses: [200, 200],
    },
    'GET /offline-forms': { statuses: all(200) },

    'GET /tenant/domain': { statuses: admins(200) },
    'PUT /tenant/domain': { statuses: admins(200), json: () => ({ domain: 'claimed.example' }) },
    // A domain that nobody has claimed, so that the walk asks no name server.
    'POST /tenant/domain/verify': {
      statuses: admins(409),
      json: () => ({ domain: 'unclaimed.example' }),
    },
    'DELETE /tenant/domain': { statuses: admins(200) },

    'GET /tenant/set-up': { statuses: admins(200) },
  },
};
