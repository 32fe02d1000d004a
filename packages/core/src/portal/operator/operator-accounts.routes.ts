import { operatorAccountEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import type { ConsoleScope } from './console-scope.ts';
import { redeemOperatorLink } from './operator-links.ts';
import { signInOperator, signOutOperator } from './operator-sessions.ts';

export const operatorAccountRoutes: Route<ConsoleScope>[] = implement(operatorAccountEndpoints, {
  async 'POST /operators'(scope, { body }) {
    await redeemOperatorLink(scope, body);
    return { operator: { email: body.email } };
  },

  'GET /operator/session': async ({ operator }) => ({
    operator: operator ? { email: operator } : null,
  }),

  async 'POST /operator/session'(scope, { body: { email, password } }) {
    await signInOperator(scope, email, password);
    return { operator: { email } };
  },

  'DELETE /operator/session': signOutOperator,
});
