import { type FeatureAccess, signedIn } from './expectation.ts';

export const thankYou: FeatureAccess = {
  seed: ({ admin, slug }) =>
    admin.put('/tenant/plugins/thank-you', { enabled: true, settings: { line: `From ${slug}` } }),
  routes: { 'GET /plugins/thank-you/returns': { statuses: signedIn(200) } },
};
