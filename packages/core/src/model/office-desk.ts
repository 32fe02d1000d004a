import { NO_OFFICE, type Viewer } from '@reunion/contracts';
import { type Sql, sql } from '../platform/db/sql.ts';
import { filterOf, sqlFilter } from '../platform/db/text-filter.ts';
import { ofOpenCase } from './restriction.ts';

/** On a row of `reports`. What no open office has is on every desk, so that someone sees to it. */
export function isOnDeskOf(office: string): Sql {
  const own = office === NO_OFFICE ? sql`false` : sql`offices.id = ${office}`;
  return sql`(office_id is null
    or office_id = any(array(select offices.id from offices where closed or ${own})))`;
}

/**
 * For the entries of a queue, whose `column` names their report. It is a look-up for each entry, so
 * it costs the same however much the office holds. Build it only to run it.
 */
export function onDeskOf(
  viewer: Viewer,
  office: string | undefined,
  column: 'report_id' | 'found_id',
): Record<string, []> {
  const open = ofOpenCase(viewer, column);
  if (!office) return open;
  const { text, params } = isOnDeskOf(office);
  const isHere = `coalesce((select ${text} from reports where id = ${column}), true)`;
  return { ...open, ...sqlFilter(isHere, params) };
}

/** The same for reports themselves. */
export function reportsOnDeskOf(office: string | undefined): Record<string, []> {
  return office ? filterOf(isOnDeskOf(office)) : {};
}
