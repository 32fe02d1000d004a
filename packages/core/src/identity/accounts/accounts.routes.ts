import { accountEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { Session } from '../../model/account.entities.ts';
import { findUser, findViewer } from '../../model/users.ts';
import { clock } from '../../platform/clock.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import {
  presentPendingCode,
  presentSession,
  presentSignIn,
  presentUser,
} from './account.presenter.ts';
import { changeUser } from './change-user.ts';
import { deleteUser } from './delete-user.ts';
import { listUsers } from './list-users.ts';
import { changePassword, changeProfile } from './profile.ts';
import { findPendingCode, requestCode, resendCode } from './request-code.ts';
import { endAllSessions, endOwnSession } from './sessions.ts';
import { signIn } from './sign-in.ts';
import { hasTextFailed } from './text-code.ts';
import { verifyCode } from './verify-code.ts';

export const accountRoutes: Route<RequestScope>[] = implement(accountEndpoints, {
  'POST /sign-ups': async (scope, { body }) =>
    presentPendingCode(scope, await requestCode(scope, 'sign-up', body)),

  'POST /password-resets': async (scope, { body }) =>
    presentPendingCode(scope, await requestCode(scope, 'password-reset', body)),

  'GET /pending-code': (scope) =>
    transaction(scope, async (ctx) => {
      const pending = await findPendingCode(ctx, scope.client);
      return presentPendingCode(scope, pending, await hasTextFailed(ctx, pending));
    }),

  'POST /pending-code/resend': async (scope) => presentPendingCode(scope, await resendCode(scope)),

  'POST /pending-code/verify': async (scope, { body }) => {
    const { purpose, heldBack, ...session } = await verifyCode(scope, body);
    return { ...presentSignIn(scope, session), purpose, heldBack };
  },

  'POST /sessions': async (scope, { body }) =>
    presentSignIn(scope, await signIn(scope, body.email, body.password)),

  'GET /sessions': async (scope, { query }) => {
    const mine = {
      user: scope.viewer.userId,
      waitsForCode: false,
      expiresAt: { $gt: clock.now() },
    };
    const page = await paginate(query, ({ where, ...window }) =>
      transaction(scope, ({ em }) => em.find(Session, { ...where, ...mine }, window)),
    );
    return mapPage(page, (session) => presentSession(scope, session));
  },

  'DELETE /sessions/current': async (scope) => {
    const { sessionId } = scope;
    if (sessionId) await transaction(scope, (ctx) => endOwnSession(ctx, sessionId));
    scope.client.clearCookie('session');
  },

  'DELETE /sessions/:id': (scope, { params }) =>
    transaction(scope, (ctx) => endOwnSession(ctx, params.id)),

  'GET /me': async (scope) => ({
    user: scope.viewer.userId ? presentUser(scope, await transaction(scope, findViewer)) : null,
  }),

  'PATCH /me': async (scope, { body }) =>
    presentUser(scope, await transaction(scope, (ctx) => changeProfile(ctx, body))),

  'PUT /me/password': (scope, { body }) =>
    changePassword(scope, body.currentPassword, body.password),

  'GET /users': async (scope, { query }) =>
    mapPage(await transaction(scope, (ctx) => listUsers(ctx, query)), (user) =>
      presentUser(scope, user),
    ),

  'DELETE /users/:id': (scope, { params }) =>
    transaction(scope, (ctx) => deleteUser(ctx, params.id)),

  'PATCH /users/:id': (scope, { params, body }) =>
    transaction(scope, async (ctx) => presentUser(ctx, await changeUser(ctx, params.id, body))),

  'DELETE /users/:id/sessions': (scope, { params }) =>
    transaction(scope, async (ctx) => endAllSessions(ctx, await findUser(ctx, params.id))),
});
