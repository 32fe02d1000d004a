import type { FilterQuery, ObjectQuery } from '@mikro-orm/postgresql';
import type { Direction, Page, PageQuery, PairQuery } from '@reunion/contracts';
import { BOTH_REPORTS } from '../../model/find-case.ts';
import { amongReports } from '../../model/find-reports.ts';
import { Match } from '../../model/match.entity.ts';
import { onDeskOf } from '../../model/office-desk.ts';
import { visibleTo } from '../../model/report-visibility.ts';
import type { Report } from '../../model/report.entity.ts';
import { ACTIVE, ACTIVE_STATUSES, isStaff, LISTED_STATUSES } from '../../model/report.policy.ts';
import { openTo } from '../../model/restriction.ts';
import { urgentFirst } from '../../model/urgent-first.ts';
import type { TenantContext } from '../../platform/context.ts';
import { paginateSorted } from '../../platform/db/paginate-sorted.ts';
import { filterOf, sqlFilter } from '../../platform/db/text-filter.ts';

type Filter = ObjectQuery<Match>;

const LISTED: FilterQuery<Report> = { deletedAt: null, status: LISTED_STATUSES };
const SIDES = [
  ['lost', 'found'],
  ['found', 'lost'],
] as const;

function bothAre(ctx: TenantContext, where: FilterQuery<Report>): Filter {
  const open = { $and: [where, openTo(ctx.viewer)] };
  return { lost: amongReports(ctx, open), found: amongReports(ctx, open) };
}

/** The matches that exist for this viewer, given that the report on the `own` side is theirs. */
function shownTo(ctx: TenantContext, own: Direction, other: Direction): Filter {
  if (isStaff(ctx.viewer)) {
    return {
      $or: [
        { state: 'confirmed', ...bothAre(ctx, LISTED) },
        { state: 'suggested', ...bothAre(ctx, ACTIVE) },
      ],
    };
  }

  const notDeclined: FilterQuery<Report> = {
    $or: [{ outcome: null }, { outcome: { $ne: 'declines-contact' } }],
  };
  const notUntold: FilterQuery<Report> = {
    $or: [{ condition: null }, { condition: { $ne: 'deceased' } }],
  };
  const openThing = { status: 'open', category: { subject: { $ne: 'person' } } } as const;
  return {
    $or: [
      { state: 'confirmed', ...bothAre(ctx, { $and: [LISTED, notDeclined, notUntold] }) },
      {
        state: 'suggested',
        [own]: amongReports(ctx, ACTIVE),
        [other]: amongReports(ctx, { $and: [visibleTo(ctx.viewer), openThing] }),
        ...sqlFilter(`shared_assessment ->> 'band' <> 'weak'`, []),
      },
    ],
  };
}

function bestFirst(
  ctx: TenantContext,
  query: PageQuery & Partial<Pick<PairQuery, 'state'>>,
  filter: () => Filter,
): Promise<Page<Match>> {
  const assessment = isStaff(ctx.viewer) ? 'assessment' : 'shared_assessment';
  const score = `(${assessment} -> 'score')`;
  // By the score alone, the index `matches_by_score` gives a page without reading the rest.
  const sql =
    query.state === 'suggested'
      ? score
      : `case state when 'confirmed' then '2'::jsonb else ${score} end`;

  return paginateSorted(ctx.em, { ...query, order: 'desc' }, { table: 'matches', sql }, (window) =>
    ctx.em.find(
      Match,
      { $and: [window.where, filter()] },
      { ...window, populate: BOTH_REPORTS, strategy: 'select-in' },
    ),
  );
}

/** The matches of these reports, which the viewer may edit. */
export function listMatchesOf(
  ctx: TenantContext,
  reports: FilterQuery<Report>,
  query: PageQuery,
): Promise<Page<Match>> {
  return bestFirst(ctx, query, () => ({
    $or: SIDES.map(([own, other]) => ({
      $and: [{ [own]: amongReports(ctx, reports) }, shownTo(ctx, own, other)],
    })),
  }));
}

export function findShownMatch(ctx: TenantContext, id: string): Promise<Match | null> {
  const mine = { reporterId: ctx.viewer.userId };
  const sides = SIDES.map(([own, other]) => ({
    $and: [{ [own]: amongReports(ctx, mine) }, shownTo(ctx, own, other)],
  }));
  const shown = isStaff(ctx.viewer) ? bothAre(ctx, LISTED) : { $or: sides };
  return ctx.em.findOne(Match, { id, ...shown }, { populate: BOTH_REPORTS, strategy: 'select-in' });
}

/** What the review desk shows. Once a report has its match, its other suggestions are moot. */
export function onTheDesk(
  ctx: TenantContext,
  { state, subject, office }: Pick<PairQuery, 'state' | 'subject' | 'office'>,
): Filter {
  const open = {
    ...bothAre(ctx, { $and: [ACTIVE, subject ? { category: { subject } } : {}] }),
    ...onDeskOf(ctx.viewer, office, 'found_id'),
  };
  if (state !== 'suggested') return { state, ...open };

  // `offset 0` makes it a look-up for each suggestion, and not a scan of all pairs ever confirmed.
  const unpaired = SIDES.map(
    ([side, other]) => `not exists (
      select from (select ${side}_id as own_id, ${other}_id as other_id from matches where state = 'confirmed') pair
      join reports on reports.id = other_id
      where own_id = ${side}_id and deleted_at is null and status in (?) offset 0)`,
  );
  const worthALook = [`assessment ->> 'band' <> 'weak'`, ...unpaired].join(' and ');
  return { state, ...open, ...sqlFilter(worthALook, [ACTIVE_STATUSES, ACTIVE_STATUSES]) };
}

export function listPairs(ctx: TenantContext, query: PairQuery): Promise<Page<Match>> {
  return urgentFirst(ctx, query, ['lost_id', 'found_id'], (page, among) =>
    bestFirst(ctx, { ...page, state: query.state }, () => ({
      $and: [onTheDesk(ctx, query), filterOf(among)],
    })),
  );
}
