import { bodyOf, formWith, lostPerson, plainPhoto, searchByPhoto } from '@reunion/testing/portal';
import { type FeatureAccess, signedIn, staff } from './expectation.ts';

export const faceSearch: FeatureAccess = {
  routes: {
    'POST /plugins/face-search/searches': { statuses: signedIn(202), photo: true },
    'GET /plugins/face-search/searches/:id': {
      statuses: [401, 404, 200, 404, 404],
      record: async ({ user }) => (await searchByPhoto(user, await plainPhoto())).id,
    },
    'POST /plugins/face-search/partner-searches': { statuses: staff(202), photo: true },
    'GET /plugins/face-search/partner-searches/:id': {
      statuses: [401, 403, 403, 200, 404],
      async record({ staff: clerk }) {
        const form = formWith('photo', [await plainPhoto()]);
        return bodyOf(await clerk.call('POST', '/plugins/face-search/partner-searches', { form }))
          .id;
      },
    },
    // These are no demo portals.
    'GET /plugins/face-search/samples': { statuses: signedIn(404) },
    'GET /plugins/face-search/reports/:id/faces': {
      statuses: [401, 404, 200, 200, 200],
      record: async ({ user }) => (await user.postReport(lostPerson(), [await plainPhoto()])).id,
    },
  },
};
