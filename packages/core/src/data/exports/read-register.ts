import { type Destination, type RegisterQuery, statusSchema } from '@reunion/contracts';
import { NIL } from 'uuid';
import type { Handover } from '../../model/handover.entity.ts';
import type { ShownReport } from '../../model/report.entity.ts';
import { slice } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { arrayOf, isAmong, type Sql, sql } from '../../platform/db/sql.ts';
import { filtersOf } from '../../reports/search/filters.ts';
import { joinEachLevel, testEachReport } from '../../reports/search/place-filters.ts';
import { type ListScope, readWithDeleted } from '../../reports/search/read-reports.ts';
import { wordsFilter } from '../../reports/search/search-reports.ts';

const PAGE_SIZE = 500;
const EXITS = ['returned', 'disposed', 'written-off', 'removed'] as const;

interface Step {
  day: string;
  clerk: string | null;
  /** It came with an import, which says neither when it happened nor who did it. */
  isFromFile: boolean;
}

/** What other tables know of a thing. */
interface History {
  id: string;
  arrival: (Step & { officeId: string | null }) | null;
  /** None while it is in stock. */
  exit: (Step & { step: (typeof EXITS)[number] }) | null;
  handover: Pick<
    Handover,
    'method' | 'receiverName' | 'onBehalfOf' | 'carrier' | 'trackingNumber'
  > | null;
  disposal: { number: number; destination: Destination; recipient: string } | null;
  transfer: { number: number; toOfficeId: string; isReceived: boolean } | null;
  container: string | null;
  original: string | null;
}

export type RegisterLine = History & { report: ShownReport };

// A handover counts only if it ended the case as that stands now, and not before it was reopened.
function historiesOf({ tenant }: ListScope, reports: ShownReport[]): Sql {
  const step = sql`to_char(day, 'YYYY-MM-DD') as day,
    (select trim(first_name || ' ' || last_name) from users where id = actor_id) as clerk,
    r.import_id is not null and (position = 0
      or day < (entry.created_at at time zone ${tenant.settings.timeZone})::date) as "isFromFile"`;
  return sql`select r.id, to_json(arrival) as arrival, to_json(exit) as exit,
      to_json(handover) as handover, to_json(disposal) as disposal, to_json(transfer) as transfer,
      (select reference from reports where id = r.container_id) as container,
      (select reference from reports where id = r.merged_into_id) as original
    from unnest(${arrayOf(reports.map(({ id }) => id))}::uuid[]) given (id)
    cross join lateral (select * from reports where id = given.id offset 0) r
    left join lateral (select office_id as "officeId", ${step} from custody_entries entry
      where report_id = r.id order by position limit 1) arrival on true
    left join lateral (select step, batch_id, created_at, ${step} from custody_entries entry
      where report_id = r.id and not r.in_stock and step in (${[...EXITS]})
      order by position desc limit 1) exit on true
    left join lateral (select method, receiver_name as "receiverName", on_behalf_of as "onBehalfOf",
        carrier, tracking_number as "trackingNumber"
      from handovers where report_id = r.id
        and coalesce(exit.step, r.outcome) = 'returned'
        and created_at >= coalesce(exit.created_at, r.resolved_at)
      order by created_at limit 1) handover on true
    left join lateral (select number, destination, recipient from disposals
      where id = exit.batch_id limit 1) disposal on true
    left join lateral (select number, to_office_id as "toOfficeId", received_at is not null as "isReceived"
      from transfers where id = r.transfer_id limit 1) transfer on true`;
}

/** Throws for a filter that is refused. */
export async function registerFilters(scope: ListScope, query: RegisterQuery): Promise<Sql[]> {
  const { q, status = statusSchema.options } = query;
  const things = scope.categories.filter(({ subject }) => subject !== 'person');
  return [
    sql`direction = 'found'`,
    isAmong(sql`category_id`, things),
    // Deleting its report must not hide from an auditor a thing that staff had.
    sql`deleted_at is null or (select true from custody_entries where report_id = reports.id limit 1)`,
    ...filtersOf(scope, { ...query, status }, q ? joinEachLevel : testEachReport).conditions,
    ...(q ? [await wordsFilter(scope, q)] : []),
  ];
}

/** Oldest first. Each page is read on its own, with two statements. */
export async function* registerPages(
  scope: ListScope,
  filters: Sql[],
): AsyncIterable<RegisterLine[]> {
  for (let after: string | undefined = NIL; after;) {
    const follows: Sql = sql`id > ${after}`;
    const { lines, last } = await slice(scope, PAGE_SIZE, async (limit) => {
      const reports = await readWithDeleted(scope, [follows, ...filters], { order: 'asc', limit });
      const rows = await runSql<History>(scope, historiesOf(scope, reports));
      const histories = new Map(rows.map((row) => [row.id, row]));
      return {
        // One that was erased between the two statements has none.
        lines: reports.flatMap((report) => {
          const history = histories.get(report.id);
          return history ? { ...history, report } : [];
        }),
        last: reports.at(limit - 1),
      };
    });
    yield lines;
    after = last?.id;
  }
}
