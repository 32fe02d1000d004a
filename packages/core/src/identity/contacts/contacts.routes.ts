import { accountContactEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { lockCases, lockPeople } from '../../model/locks.ts';
import { findViewer } from '../../model/users.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { removeNumber } from '../accounts/account-of-number.ts';
import { presentPendingCode, presentUser } from '../accounts/account.presenter.ts';
import { requestCode } from '../accounts/request-code.ts';
import { checkProof } from '../two-step/check-proof.ts';

export const accountContactRoutes: Route<RequestScope>[] = implement(accountContactEndpoints, {
  'POST /phone-codes': async (scope, { body }) =>
    presentPendingCode(scope, await requestCode(scope, 'sign-in', body)),

  'POST /me/phone': async (scope, { body: { phone, ...proof } }) => {
    const { user } = await checkProof(scope, proof);
    const pending = await requestCode(scope, 'add-phone', { phone, userId: user.id });
    return presentPendingCode(scope, pending);
  },

  'DELETE /me/phone': (scope) =>
    transaction(scope, async (ctx) => {
      await lockPeople(ctx);
      await lockCases(ctx);
      const user = await findViewer(ctx);
      if (!user.email) throw new Problem('email_needed');
      if (user.phone) await removeNumber(ctx, user);
      return presentUser(ctx, user);
    }),

  'POST /me/email': async (scope, { body: { code, ...details } }) => {
    if ((await transaction(scope, findViewer)).email) throw new Problem('has_email');
    const { user } = await checkProof(scope, { code });
    const pending = await requestCode(scope, 'add-email', { ...details, userId: user.id });
    return presentPendingCode(scope, pending);
  },
});
