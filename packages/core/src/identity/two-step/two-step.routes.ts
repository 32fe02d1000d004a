import { twoStepEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { changeSettings } from '../../model/change-settings.ts';
import { findViewer } from '../../model/users.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { presentSignIn } from '../accounts/account.presenter.ts';
import { confirmKey, offerKey, renewRecoveryCodes } from './enrol.ts';
import { finishSignIn } from './finish-sign-in.ts';
import { resetTwoStep, turnOffTwoStep } from './turn-off.ts';

export const twoStepRoutes: Route<RequestScope>[] = implement(twoStepEndpoints, {
  'POST /sessions/two-step': async (scope, { body }) =>
    presentSignIn(scope, await finishSignIn(scope, body.code)),

  'GET /me/two-step': async (scope) => ({
    recoveryCodesLeft: (await transaction(scope, findViewer)).recoveryHashes.length,
  }),

  'POST /me/two-step/key': (scope, { body }) => offerKey(scope, body),

  'PUT /me/two-step': async (scope, { body }) => ({
    recoveryCodes: await confirmKey(scope, body.code),
  }),

  'POST /me/two-step/recovery-codes': async (scope, { body }) => ({
    recoveryCodes: await renewRecoveryCodes(scope, body),
  }),

  'POST /me/two-step/off': (scope, { body }) => turnOffTwoStep(scope, body),

  'DELETE /users/:id/two-step': (scope, { params }) =>
    transaction(scope, (ctx) => resetTwoStep(ctx, params.id)),

  'PUT /tenant/two-step': (scope, { body: { required } }) =>
    transaction(scope, async (ctx) => {
      const { twoStepKey } = await findViewer(ctx);
      if (required && !twoStepKey) throw new Problem('two_step_yours_first');
      await changeSettings(ctx, { twoStepRequired: required });
    }),
});
