import type { EntitySchema, QBFilterQuery } from '@mikro-orm/postgresql';
import type { DeskCountsQuery, DeskView } from '@reunion/contracts';
import { Conversation } from '../../model/conversation.entity.ts';
import { Match } from '../../model/match.entity.ts';
import { onDeskOf, reportsOnDeskOf } from '../../model/office-desk.ts';
import { PartnerMatch } from '../../model/partner.entities.ts';
import { Report } from '../../model/report.entity.ts';
import { openTo } from '../../model/restriction.ts';
import { Call } from '../../notify/call.entity.ts';
import type { TenantContext } from '../../platform/context.ts';
import { casesOf } from '../cases/list-cases.ts';
import { untaken } from '../cases/page-staff.ts';
import { AWAITING_STAFF } from '../conversations/find-conversations.ts';
import { Flag } from '../flags/flag.entity.ts';
import { openFlags } from '../flags/flags.ts';
import { awaitingHandover } from '../handovers/due-handovers.ts';
import { onTheDesk } from '../matches/list-matches.ts';
import { awaitingDecision } from '../partners/list-partner-matches.ts';
import { Sighting } from '../sightings/sighting.entity.ts';
import { unverified } from '../sightings/sightings.ts';

export async function countQueues(
  ctx: TenantContext,
  { office, upTo }: DeskCountsQuery,
): Promise<DeskView> {
  const { viewer } = ctx;
  async function count<Entity extends object>(
    entity: EntitySchema<Entity>,
    where: QBFilterQuery<Entity>,
  ): Promise<number> {
    const waiting = ctx.em.createQueryBuilder(entity).select('id').where(where);
    return upTo ? (await waiting.limit(upTo).execute('all', false)).length : waiting.getCount();
  }
  const conversations = (kind: Conversation['kind']): Promise<number> =>
    count(Conversation, {
      $and: [AWAITING_STAFF, { kind }, onDeskOf(viewer, office, 'report_id')],
    });

  return {
    urgent: await count(Report, { $and: [untaken(), openTo(viewer)] }),
    overdue: await count(Report, { $and: [casesOf(ctx, 'overdue')] }),
    sightings: await count(Sighting, { $and: [unverified(viewer)] }),
    partners: await count(PartnerMatch, { $and: [awaitingDecision()] }),
    reports: await count(Report, {
      status: 'pending',
      deletedAt: null,
      ...openTo(viewer),
      ...reportsOnDeskOf(office),
    }),
    matches: await count(Match, onTheDesk(ctx, { state: 'suggested', office })),
    claims: await conversations('claim'),
    tips: await conversations('tip'),
    flags: await count(Flag, { $and: [openFlags(viewer, office)] }),
    handovers: await count(Report, { $and: [awaitingHandover(office), openTo(viewer)] }),
    calls: await count(Call, onDeskOf(viewer, office, 'report_id')),
  };
}
