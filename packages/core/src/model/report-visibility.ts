import { type FilterQuery, raw } from '@mikro-orm/core';
import { type Audience, audiencesOf, type Viewer } from '@reunion/contracts';
import { clock } from '../platform/clock.ts';
import { isAmong, sql, type Sql } from '../platform/db/sql.ts';
import { Category } from './category.entity.ts';
import { Report, type ShownReport } from './report.entity.ts';
import { isReporter, isStaff } from './report.policy.ts';
import { closedCondition, isClosedTo, openTo } from './restriction.ts';

// The one rule of who sees a report: its reporter, staff unless it is restricted to others, and the
// audience that it is published to. It stands once as code and once as SQL, and
// report-visibility.test.ts shows that the two agree.

/** Who sees the report besides its reporter. */
export function publishedTo(report: ShownReport): Audience {
  const { status, listedUntil, audience, deletedAt, category } = report;
  const stillListed = status === 'resolved' && listedUntil !== null && listedUntil > clock.now();
  return !deletedAt && category.enabled && (status === 'open' || stillListed) ? audience : 'staff';
}

export function canSee(viewer: Viewer, report: ShownReport): boolean {
  if (report.deletedAt || isClosedTo(viewer, report)) return false;
  return isReporter(viewer, report) || audiencesOf(viewer.role).includes(publishedTo(report));
}

/** `canSee` for rows of `reports`. A caller that has the categories at hand saves their look-up. */
export function visibilityCondition(viewer: Viewer, categories?: Category[]): Sql {
  if (isStaff(viewer)) return sql`deleted_at is null and not ${closedCondition(viewer)}`;

  const switchedOn = categories
    ? isAmong(
        sql`category_id`,
        categories.filter(({ enabled }) => enabled),
      )
    : sql`category_id = any(array(select id from categories where enabled))`;
  const published = sql`audience in (${audiencesOf(viewer.role)}) and ${switchedOn}
    and (status = 'open' or status = 'resolved' and listed_until > ${clock.now().toISOString()})`;
  const own = viewer.guestOf ? sql`id = ${viewer.guestOf}` : sql`reporter_id = ${viewer.userId}`;
  return sql`deleted_at is null and (${published} or ${own})`;
}

/** `visibilityCondition` as a filter for the ORM. Build one only to run it. */
export function visibleTo(viewer: Viewer): FilterQuery<Report> {
  if (isStaff(viewer)) return { deletedAt: null, ...openTo(viewer) };

  const { text, params } = visibilityCondition(viewer);
  // A subquery, since the outer query may join tables with columns of the same names.
  const condition = (alias: string): string =>
    `(exists (select from reports seen where seen.id = ${alias}.id and ${text}))`;
  return { [raw(condition, params)]: [] };
}

/** What the vector index filters an active report on. Each hit is then checked by the rule itself. */
export function findableBy({ status, audience }: Pick<Report, 'status' | 'audience'>): Audience {
  return status === 'open' ? audience : 'staff';
}
