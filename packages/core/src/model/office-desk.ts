import { NO_OFFICE } from '@reunion/contracts';
import { type Sql, sql } from '../platform/db/sql.ts';
import { sqlFilter } from '../platform/db/text-filter.ts';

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
  office: string | undefined,
  column: 'report_id' | 'found_id',
): Record<string, []> {
  if (!office) return {};
  const { text, params } = isOnDeskOf(office);
  return sqlFilter(`coalesce((select ${text} from reports where id = ${column}), true)`, params);
}

/** The same for reports themselves. */
export function reportsOnDeskOf(office: string | undefined): Record<string, []> {
  if (!office) return {};
  const { text, params } = isOnDeskOf(office);
  return sqlFilter(text, params);
}
