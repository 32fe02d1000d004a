import { callEndpoints, type CallView, deskEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { Conversation } from '../../model/conversation.entity.ts';
import { Match } from '../../model/match.entity.ts';
import { onDeskOf, reportsOnDeskOf } from '../../model/office-desk.ts';
import { Report } from '../../model/report.entity.ts';
import { Call } from '../../notify/call.entity.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { AWAITING_STAFF } from '../conversations/find-conversations.ts';
import { Flag } from '../flags/flag.entity.ts';
import { openFlags } from '../flags/flags.ts';
import { awaitingHandover } from '../handovers/due-handovers.ts';
import { onTheDesk } from '../matches/list-matches.ts';
import { giveBack, listCalls, presentCall, recordAttempt } from './calls.ts';

export const deskRoutes: Route<RequestScope>[] = implement(deskEndpoints, {
  'GET /desk': (scope, { query: { office } }) =>
    transaction(scope, async (ctx) => ({
      reports: await ctx.em.count(Report, {
        status: 'pending',
        deletedAt: null,
        ...reportsOnDeskOf(office),
      }),
      matches: await ctx.em.count(Match, onTheDesk(ctx, { state: 'suggested', office })),
      claims: await ctx.em.count(Conversation, {
        $and: [AWAITING_STAFF, { kind: 'claim' }, onDeskOf(office, 'report_id')],
      }),
      tips: await ctx.em.count(Conversation, {
        $and: [AWAITING_STAFF, { kind: 'tip' }, onDeskOf(office, 'report_id')],
      }),
      flags: await ctx.em.count(Flag, openFlags(office)),
      handovers: await ctx.em.count(Report, awaitingHandover(office)),
      calls: await ctx.em.count(Call, onDeskOf(office, 'report_id')),
    })),
});

export const callRoutes: Route<RequestScope>[] = implement(callEndpoints, {
  'GET /calls': (scope, { query }) =>
    transaction(scope, async (ctx) => {
      const { items, nextCursor } = await listCalls(ctx, query);
      const views: CallView[] = [];
      for (const call of items) views.push(await presentCall(ctx, call, scope.client.language));
      return { items: views, nextCursor };
    }),

  'POST /calls/:id/attempts': (scope, { params, body }) =>
    transaction(scope, async (ctx) =>
      presentCall(ctx, await recordAttempt(ctx, params.id, body), scope.client.language),
    ),

  'POST /calls/:id/give-back': (scope, { params, body }) =>
    transaction(scope, (ctx) => giveBack(ctx, params.id, body.note)),
});
