import { signOnEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { presentSignIn } from '../accounts/account.presenter.ts';
import { presentSignOn, removeSignOn, saveSignOn } from './configure.ts';
import { finishSignOn, startSignOn } from './sign-on.ts';

export const signOnRoutes: Route<RequestScope>[] = implement(signOnEndpoints, {
  'GET /tenant/sign-on': (scope) => transaction(scope, presentSignOn),

  'PUT /tenant/sign-on': (scope, { body }) => saveSignOn(scope, body),

  'DELETE /tenant/sign-on': (scope) => transaction(scope, removeSignOn),

  'POST /sign-ons': async (scope) => ({ url: await startSignOn(scope) }),

  'POST /sign-ons/finish': async (scope, { body }) =>
    presentSignIn(scope, await finishSignOn(scope, body.query)),
});
