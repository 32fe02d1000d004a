import { randomUUID } from 'node:crypto';
import { bodyOf, invitationSecret, PASSWORD } from '@reunion/testing/portal';
import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, type Ids } from './expectation.ts';

const newInvitation = (): { email: string; role: string } => ({
  email: `${randomUUID()}@example.org`,
  role: 'user',
});

async function invitation({ admin }: PeopledTenant): Promise<string> {
  return bodyOf(await admin.post('/invitations', newInvitation())).id;
}

async function link({ admin }: PeopledTenant, { dataDir }: TestPortal): Promise<Ids> {
  const { email } = bodyOf(await admin.post('/invitations', newInvitation()));
  return { secret: await invitationSecret(dataDir, email) };
}

export const invitations: FeatureAccess = {
  seed: invitation,
  routes: {
    'GET /invitations': { statuses: admins(200) },
    'POST /invitations': { statuses: admins(201), json: newInvitation },
    'POST /invitations/:id/resend': { statuses: admins(200), record: invitation },
    'DELETE /invitations/:id': { statuses: admins(204), record: invitation },
    'POST /invitation/read': {
      statuses: all(200),
      record: link,
      json: ({ ids }) => ids,
      foreignStatuses: [410, 410],
    },
    'POST /invitation/accept': {
      statuses: all(200),
      record: link,
      json: ({ ids }) => ({
        ...ids,
        account: { firstName: 'A', lastName: 'B', password: PASSWORD },
      }),
      foreignStatuses: [410, 410],
      endsSignIn: true,
    },
  },
};
