import { deskEndpoints } from '@reunion/contracts';
import { implement, type Route } from '@reunion/contracts/server';
import { Conversation } from '../../model/conversation.entity.ts';
import { Match } from '../../model/match.entity.ts';
import { Report } from '../../model/report.entity.ts';
import { transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { AWAITING_STAFF } from '../conversations/find-conversations.ts';
import { Flag } from '../flags/flag.entity.ts';
import { OPEN_FLAGS } from '../flags/flags.ts';
import { onTheDesk } from '../matches/list-matches.ts';

export const deskRoutes: Route<RequestScope>[] = implement(deskEndpoints, {
  'GET /desk': (scope) =>
    transaction(scope, async (ctx) => ({
      reports: await ctx.em.count(Report, { status: 'pending', deletedAt: null }),
      matches: await ctx.em.count(Match, onTheDesk(ctx, { state: 'suggested' })),
      claims: await ctx.em.count(Conversation, { $and: [AWAITING_STAFF, { kind: 'claim' }] }),
      tips: await ctx.em.count(Conversation, { $and: [AWAITING_STAFF, { kind: 'tip' }] }),
      flags: await ctx.em.count(Flag, OPEN_FLAGS),
    })),
});
