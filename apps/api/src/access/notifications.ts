import { type FeatureAccess, signedIn } from './expectation.ts';

export const notifications: FeatureAccess = {
  routes: {
    'GET /notifications': { statuses: signedIn(200) },
    'POST /notifications/read': {
      statuses: signedIn(404),
      json: async ({ portal }) => ({
        upTo: (await portal.globex.admin.get('/notifications')).body.items[0].id,
      }),
    },
  },
};
