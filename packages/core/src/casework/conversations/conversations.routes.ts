import { conversationEndpoints, type ConversationView } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { decide } from '../../model/versions.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { mapPageInTurn } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { sendClaim, sendTip } from './begin-conversation.ts';
import { closeConversation, reply, reviewHeldMessage } from './continue-conversation.ts';
import { presentConversation, presentSentTip } from './conversation.presenter.ts';
import { decideClaim, reopenClaim } from './decide-claim.ts';
import {
  findSeat,
  listConversations,
  listMyConversations,
  type Seat,
} from './find-conversations.ts';
import { countClaim, countClosing, countReply, countTip } from './message-limits.ts';

function answer(
  scope: RequestScope,
  work: (ctx: TenantContext) => Promise<Seat>,
): Promise<ConversationView> {
  return transaction(scope, async (ctx) => presentConversation(ctx, await work(ctx)));
}

export const conversationRoutes: Route<RequestScope>[] = implement(conversationEndpoints, {
  'POST /reports/:id/tips': async (scope, { params, headers, body }) => {
    const request = {
      ...(await countTip(scope, params.id)),
      language: scope.client.language,
      idempotencyKey: headers['idempotency-key'],
    };
    const tip = await transaction(scope, (ctx) => sendTip(ctx, params.id, body, request));
    return presentSentTip(scope, tip);
  },

  'POST /reports/:id/claims': async (scope, { params, body }) => {
    await countClaim(scope);
    return answer(scope, async (ctx) => ({
      conversation: await sendClaim(ctx, params.id, body),
      side: 'sender',
    }));
  },

  'GET /me/conversations': (scope, { query }) =>
    transaction(scope, async (ctx) =>
      mapPageInTurn(await listMyConversations(ctx, query), (seat) =>
        presentConversation(ctx, seat),
      ),
    ),

  'GET /conversations': (scope, { query }) =>
    transaction(scope, async (ctx) =>
      mapPageInTurn(await listConversations(ctx, query), (seat) => presentConversation(ctx, seat)),
    ),

  'GET /conversations/:id': (scope, { params, headers }) =>
    answer(scope, (ctx) => findSeat(ctx, params.id, headers['access-key'])),

  'POST /conversations/:id/messages': async (scope, { params, headers, body }) => {
    const volume = await countReply(scope, params.id);
    return answer(scope, (ctx) => reply(ctx, params.id, headers['access-key'], body.text, volume));
  },

  'POST /conversations/:id/close': async (scope, { params, headers }) => {
    await countClosing(scope);
    return answer(scope, (ctx) => closeConversation(ctx, params.id, headers['access-key']));
  },

  'POST /conversations/:id/decision': (scope, { params, headers, body }) =>
    decide(scope, headers, async (ctx) =>
      presentConversation(ctx, await decideClaim(ctx, params.id, body)),
    ),

  'POST /conversations/:id/reopen': (scope, { params, headers }) =>
    decide(scope, headers, async (ctx) =>
      presentConversation(ctx, await reopenClaim(ctx, params.id)),
    ),

  'POST /held-messages/:id/release': (scope, { params }) =>
    answer(scope, (ctx) => reviewHeldMessage(ctx, params.id, 'released')),

  'POST /held-messages/:id/discard': (scope, { params }) =>
    answer(scope, (ctx) => reviewHeldMessage(ctx, params.id, 'discarded')),
});
