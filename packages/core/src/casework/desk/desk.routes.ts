import type { EntitySchema, QBFilterQuery } from '@mikro-orm/postgresql';
import { callEndpoints, type CallView, deskEndpoints, MAX_COUNTED } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { Conversation } from '../../model/conversation.entity.ts';
import { Match } from '../../model/match.entity.ts';
import { onDeskOf, reportsOnDeskOf } from '../../model/office-desk.ts';
import { Report } from '../../model/report.entity.ts';
import { Call } from '../../notify/call.entity.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { AWAITING_STAFF } from '../conversations/find-conversations.ts';
import { Flag } from '../flags/flag.entity.ts';
import { openFlags } from '../flags/flags.ts';
import { awaitingHandover } from '../handovers/due-handovers.ts';
import { onTheDesk } from '../matches/list-matches.ts';
import { giveBack, listCalls, presentCall, recordAttempt } from './calls.ts';

/** Every staff page asks, so a long queue must not cost more than a short one. */
async function countWaiting<Entity extends object>(
  { em }: TenantContext,
  entity: EntitySchema<Entity>,
  where: QBFilterQuery<Entity>,
): Promise<number> {
  const some = em.createQueryBuilder(entity).select('id').where(where).limit(MAX_COUNTED);
  return (await some.execute('all', false)).length;
}

export const deskRoutes: Route<RequestScope>[] = implement(deskEndpoints, {
  'GET /desk': (scope, { query: { office } }) =>
    transaction(scope, async (ctx) => ({
      reports: await countWaiting(ctx, Report, {
        status: 'pending',
        deletedAt: null,
        ...reportsOnDeskOf(office),
      }),
      matches: await countWaiting(ctx, Match, onTheDesk(ctx, { state: 'suggested', office })),
      claims: await countWaiting(ctx, Conversation, {
        $and: [AWAITING_STAFF, { kind: 'claim' }, onDeskOf(office, 'report_id')],
      }),
      tips: await countWaiting(ctx, Conversation, {
        $and: [AWAITING_STAFF, { kind: 'tip' }, onDeskOf(office, 'report_id')],
      }),
      flags: await countWaiting(ctx, Flag, { $and: [openFlags(office)] }),
      handovers: await countWaiting(ctx, Report, { $and: [awaitingHandover(office)] }),
      calls: await countWaiting(ctx, Call, onDeskOf(office, 'report_id')),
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
