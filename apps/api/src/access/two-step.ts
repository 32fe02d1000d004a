import { enrolInTwoStep, type PeopledTenant } from '@reunion/testing/portal';
import { admins, all, type FeatureAccess, signedIn } from './expectation.ts';

async function enrolledUser(tenant: PeopledTenant): Promise<string> {
  const account = await tenant.signUp();
  await enrolInTwoStep(account);
  return account.id;
}

const code = (): object => ({ code: '123456' });
const noProof = (): object => ({});

export const twoStep: FeatureAccess = {
  routes: {
    'POST /sessions/two-step': { statuses: all(410), json: code },
    'GET /me/two-step': { statuses: signedIn(200) },
    'POST /me/two-step/key': { statuses: signedIn(422), json: noProof },
    'PUT /me/two-step': { statuses: signedIn(410), json: code },
    'POST /me/two-step/recovery-codes': { statuses: signedIn(422), json: noProof },
    'POST /me/two-step/off': { statuses: signedIn(422), json: noProof },
    'DELETE /users/:id/two-step': { statuses: admins(204), record: enrolledUser },
    'PUT /tenant/two-step': { statuses: admins(204), json: () => ({ required: false }) },
  },
};
