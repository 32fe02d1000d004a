import { randomUUID } from 'node:crypto';
import { PASSWORD, type PeopledTenant } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, signedIn } from './expectation.ts';

export function newAccount(): object {
  const email = `${randomUUID()}@example.org`;
  return { firstName: 'A', lastName: 'B', email, password: PASSWORD };
}

async function ownersSession({ visitor, user }: PeopledTenant): Promise<string> {
  const { body } = await (await visitor.signIn(user.email, PASSWORD)).get('/sessions');
  return body.items.find((session: { current: boolean }) => session.current).id;
}

const spareUser = async (tenant: PeopledTenant): Promise<string> => (await tenant.signUp()).id;

export const accounts: FeatureAccess = {
  routes: {
    'POST /sign-ups': { statuses: all(202), json: newAccount },
    'POST /password-resets': { statuses: all(202), json: newAccount },
    'GET /pending-code': { statuses: all(410) },
    'POST /pending-code/resend': { statuses: all(410) },
    'POST /pending-code/verify': { statuses: all(410), json: () => ({ code: '12345' }) },
    'POST /sessions': {
      statuses: all(201),
      json: ({ tenant }) => ({ email: tenant.user.email, password: PASSWORD }),
      endsSignIn: true,
    },
    'GET /sessions': { statuses: signedIn(200) },
    'DELETE /sessions/current': { statuses: all(204), endsSignIn: true },
    'DELETE /sessions/:id': { statuses: [401, 404, 204, 404, 404], record: ownersSession },
    'GET /me': { statuses: all(200) },
    'PATCH /me': { statuses: signedIn(200), json: () => ({ firstName: 'Changed' }) },
    'PUT /me/password': {
      statuses: signedIn(422),
      json: () => ({ currentPassword: 'wrong', password: PASSWORD }),
    },
    'GET /users': { statuses: admins(200) },
    'PATCH /users/:id': {
      statuses: admins(200),
      record: spareUser,
      json: () => ({ role: 'staff' }),
    },
    'DELETE /users/:id': { statuses: admins(204), record: spareUser },
    'DELETE /users/:id/sessions': { statuses: admins(204), record: spareUser },
  },
};
