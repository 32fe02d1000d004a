import { randomUUID } from 'node:crypto';
import {
  linkIn,
  lostItem,
  type PeopledTenant,
  readMail,
  type TestPortal,
} from '@reunion/testing/portal';
import { all, type FeatureAccess, signedIn } from './expectation.ts';

/** The token of one link in the mail that a new contact gets. */
function mailedToken(path: string) {
  return async ({ user }: PeopledTenant, { dataDir }: TestPortal): Promise<string> => {
    const email = `${randomUUID()}@example.org`;
    await user.postReport(lostItem({ contact: { email } }));
    return linkIn(await readMail(dataDir, email), path).hash.slice(1);
  };
}

export const notifications: FeatureAccess = {
  routes: {
    'GET /notifications': { statuses: signedIn(200) },
    'POST /notifications/read': {
      statuses: signedIn(404),
      json: async ({ portal }) => ({
        upTo: (await portal.globex.admin.get('/notifications')).body.items[0].id,
      }),
    },
    'POST /notifications/:id/read': {
      // It is the desk's, and a user is not among its readers.
      statuses: [401, 404, 404, 204, 204],
      record: async ({ user, admin }) => {
        await user.postReport(lostItem());
        return (await admin.get('/notifications')).body.items[0].id;
      },
    },
    'GET /me/alerts': { statuses: signedIn(200) },
    'PATCH /me/alerts': { statuses: signedIn(200), json: () => ({ topic: 'claims', mail: false }) },
    'POST /alerts/unsubscribe': {
      statuses: all(200),
      foreignStatuses: [410, 410],
      record: mailedToken('/alerts/off'),
      query: ({ id }) => `?token=${id}`,
    },
    'POST /contacts/confirm': {
      statuses: all(200),
      foreignStatuses: [410, 410],
      record: mailedToken('/contact/confirm'),
      json: ({ id }) => ({ token: id }),
    },
  },
};
