import { type FeatureAccess, signedIn, staff } from './expectation.ts';
import { openReport } from './reports.ts';

export const matching: FeatureAccess = {
  routes: {
    'POST /duplicate-checks': {
      statuses: signedIn(200),
      json: () => ({ category: 'item', direction: 'lost', properties: { title: 'Umbrella' } }),
    },
    'GET /reports/:id/duplicates': { statuses: staff(200), record: openReport },
  },
};
