import type { EntitySchema, QBFilterQuery } from '@mikro-orm/postgresql';
import type { DeskCountsQuery, DeskView } from '@reunion/contracts';
import { Conversation } from '../../model/conversation.entity.ts';
import { Match } from '../../model/match.entity.ts';
import { onDeskOf, reportsOnDeskOf } from '../../model/office-desk.ts';
import { Report } from '../../model/report.entity.ts';
import { Call } from '../../notify/call.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { AWAITING_STAFF } from '../conversations/find-conversations.ts';
import { Flag } from '../flags/flag.entity.ts';
import { openFlags } from '../flags/flags.ts';
import { awaitingHandover } from '../handovers/due-handovers.ts';
import { onTheDesk } from '../matches/list-matches.ts';

export async function countQueues(
  ctx: TenantContext,
  { office, upTo }: DeskCountsQuery,
): Promise<DeskView> {
  async function count<Entity extends object>(
    entity: EntitySchema<Entity>,
    where: QBFilterQuery<Entity>,
  ): Promise<number> {
    const waiting = ctx.em.createQueryBuilder(entity).select('id').where(where);
    return upTo ? (await waiting.limit(upTo).execute('all', false)).length : waiting.getCount();
  }
  const conversations = (kind: Conversation['kind']): Promise<number> =>
    count(Conversation, { $and: [AWAITING_STAFF, { kind }, onDeskOf(office, 'report_id')] });

  return {
    reports: await count(Report, {
      status: 'pending',
      deletedAt: null,
      ...reportsOnDeskOf(office),
    }),
    matches: await count(Match, onTheDesk(ctx, { state: 'suggested', office })),
    claims: await conversations('claim'),
    tips: await conversations('tip'),
    flags: await count(Flag, { $and: [openFlags(office)] }),
    handovers: await count(Report, { $and: [awaitingHandover(office)] }),
    calls: await count(Call, onDeskOf(office, 'report_id')),
  };
}
