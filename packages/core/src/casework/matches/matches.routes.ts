import { matchEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { findOwnReport } from '../../model/find-reports.ts';
import { ACTIVE, isReporter } from '../../model/report.policy.ts';
import { decide } from '../../model/versions.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage, mapPageInTurn } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { confirmPair, findMatch, rejectMatch, reopenMatch } from './decide-match.ts';
import { listMatchesOf, listPairs } from './list-matches.ts';
import { presentMatch, presentPair } from './match.presenter.ts';

export const matchRoutes: Route<RequestScope>[] = implement(matchEndpoints, {
  'GET /reports/:id/matches': (scope, { params: { id }, query }) =>
    transaction(scope, async (ctx) => {
      const own = await findOwnReport(ctx, id);
      const page = await listMatchesOf(ctx, { id }, query);
      return mapPageInTurn(page, (match) => presentMatch(ctx, match, own, scope.client.language));
    }),

  'GET /me/matches': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const mine = { $and: [ACTIVE, { reporterId: ctx.viewer.userId }] };
      return mapPageInTurn(await listMatchesOf(ctx, mine, query), (match) => {
        const own = isReporter(ctx.viewer, match.lost) ? match.lost : match.found;
        return presentMatch(ctx, match, own, scope.client.language);
      });
    }),

  'GET /matches': async (scope, { query }) => {
    const page = await transaction(scope, (ctx) => listPairs(ctx, query));
    return mapPage(page, (match) => presentPair(scope, match, scope.client.language));
  },

  'POST /matches': async (scope, { headers, body }) => {
    const match = await decide(scope, headers, (ctx) => confirmPair(ctx, body));
    return presentPair(scope, match, scope.client.language);
  },

  'POST /matches/:id/confirm': async (scope, { params, headers, body }) => {
    const match = await decide(scope, headers, async (ctx) => {
      const { lost, found } = await findMatch(ctx, params.id);
      return confirmPair(ctx, { lostId: lost.id, foundId: found.id, ...body });
    });
    return presentPair(scope, match, scope.client.language);
  },

  'POST /matches/:id/reject': (scope, { params, headers }) =>
    decide(scope, headers, (ctx) => rejectMatch(ctx, params.id)),

  'POST /matches/:id/reopen': async (scope, { params }) => {
    const match = await transaction(scope, (ctx) => reopenMatch(ctx, params.id));
    return presentPair(scope, match, scope.client.language);
  },
});
