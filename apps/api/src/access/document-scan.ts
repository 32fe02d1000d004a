import { plainPhoto, scanDocument } from '@reunion/testing/portal';
import { type FeatureAccess, signedIn } from './expectation.ts';

export const documentScan: FeatureAccess = {
  routes: {
    'POST /plugins/document-scan/scans': { statuses: signedIn(202), photo: true },
    'GET /plugins/document-scan/scans/:id': {
      statuses: [401, 404, 200, 404, 404],
      record: async ({ user }) => (await scanDocument(user, await plainPhoto())).id,
    },
  },
};
