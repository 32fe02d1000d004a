import {
  partnerMatchEndpoints,
  type PartnerMatchView,
  partnershipEndpoints,
} from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { WITH_REPORT } from '../../model/find-reports.ts';
import { findTenantBy } from '../../model/find-tenants.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { confirmPartnerMatch, rejectPartnerMatch } from './decide-partner-match.ts';
import { listPartnerMatches } from './list-partner-matches.ts';
import { presentPartnerMatches } from './partner-match.presenter.ts';
import {
  askForPartnership,
  endPartnership,
  listPartnerships,
  presentPartnership,
} from './partnerships.ts';
import { sendReferral } from './send-referral.ts';

export const partnershipRoutes: Route<RequestScope>[] = implement(partnershipEndpoints, {
  'GET /partnerships': async (scope) => ({
    items: (await listPartnerships(scope)).map(({ offer, partner }) =>
      presentPartnership(offer, partner),
    ),
    nextCursor: null,
  }),

  'POST /partnerships': (scope, { body }) => askForPartnership(scope, body),

  'DELETE /partnerships/:slug': async (scope, { params }) => {
    const partner = await findTenantBy(scope.platform, 'slug', params.slug);
    if (!partner || partner.id === scope.tenant.id) throw new Problem('not_found');
    await endPartnership(scope, partner);
  },
});

async function answer(scope: RequestScope, id: string): Promise<PartnerMatchView> {
  const matches = await transaction(scope, ({ em }) => em.find(PartnerMatch, { id }, WITH_REPORT));
  const [view] = await presentPartnerMatches(scope, matches, scope.client.language);
  if (!view) throw new Problem('partner_match_ended');
  return view;
}

export const partnerMatchRoutes: Route<RequestScope>[] = implement(partnerMatchEndpoints, {
  'GET /partner-matches': async (scope, { query }) => {
    const { items, nextCursor } = await transaction(scope, (ctx) => listPartnerMatches(ctx, query));
    return { items: await presentPartnerMatches(scope, items, scope.client.language), nextCursor };
  },

  'POST /partner-matches/:id/referrals': async (scope, { params: { id }, headers, body }) => {
    await sendReferral(scope, id, body, headers);
    return answer(scope, id);
  },

  'POST /partner-matches/:id/confirm': async (scope, { params: { id }, headers, body }) => {
    await confirmPartnerMatch(scope, id, body, headers);
    return answer(scope, id);
  },

  'POST /partner-matches/:id/reject': async (scope, { params: { id }, headers }) => {
    await rejectPartnerMatch(scope, id, headers);
    return answer(scope, id);
  },
});
