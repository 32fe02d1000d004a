import { turnOnUssd, ussdSecretOf } from '@reunion/testing/portal';
import { all, type FeatureAccess } from './expectation.ts';

export const ussd: FeatureAccess = {
  seed: turnOnUssd,
  routes: {
    // The secret alone admits a gateway.
    'POST /plugins/ussd/sessions/:secret': {
      statuses: all(200),
      record: async (tenant) => ({ secret: ussdSecretOf(tenant) }),
    },
    // These are no demo portals, so not even an admin may act as a number.
    'POST /plugins/ussd/demo-sessions': {
      statuses: all(404),
      json: () => ({ sessionId: 'a', phoneNumber: '+250788123456', text: '' }),
    },
  },
};
