import { invitationEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { presentSignIn } from '../accounts/account.presenter.ts';
import { acceptInvitation } from './accept-invitation.ts';
import { findByLink } from './invitation-link.ts';
import { Invitation } from './invitation.entity.ts';
import { presentInvitation, presentOffer } from './invitation.presenter.ts';
import { invite, resendInvitation } from './invite.ts';
import { revokeInvitation } from './revoke-invitations.ts';

export const invitationRoutes: Route<RequestScope>[] = implement(invitationEndpoints, {
  'GET /invitations': async (scope, { query }) => {
    const page = await paginate(query, ({ where, ...window }) =>
      transaction(scope, ({ em }) =>
        em.find(Invitation, where, { ...window, populate: ['invitedBy'] }),
      ),
    );
    return mapPage(page, (invitation) => presentInvitation(scope, invitation));
  },

  'POST /invitations': async (scope, { body }) =>
    presentInvitation(scope, await invite(scope, body)),

  'POST /invitations/:id/resend': async (scope, { params }) =>
    presentInvitation(scope, await resendInvitation(scope, params.id)),

  'DELETE /invitations/:id': (scope, { params }) =>
    transaction(scope, (ctx) => revokeInvitation(ctx, params.id)),

  'POST /invitation/read': (scope, { body }) =>
    transaction(scope, async (ctx) => presentOffer(ctx, await findByLink(ctx, body.secret))),

  'POST /invitation/accept': async (scope, { body }) => {
    const session = await acceptInvitation(scope, body.secret, body.account);
    return session ? presentSignIn(scope, session) : { user: null };
  },
});
