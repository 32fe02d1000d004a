import { isDeepStrictEqual } from 'node:util';
import type { ObjectQuery } from '@mikro-orm/postgresql';
import { hasRole, type Viewer } from '@reunion/contracts';
import { NIL } from 'uuid';
import { isSystem } from '../platform/context.ts';
import { type Sql, sql } from '../platform/db/sql.ts';
import { filterOf } from '../platform/db/text-filter.ts';
import { Report } from './report.entity.ts';

// A restricted case does not exist for staff who are not named on it. Its audience is `staff`, so
// the rule of who sees a report keeps it from everyone else but its reporter.

function isBound(viewer: Viewer): boolean {
  return hasRole(viewer.role, 'staff') && (viewer.unnamed === true || !isSystem(viewer));
}

function nameOf({ unnamed, userId }: Viewer): string {
  return (!unnamed && userId) || NIL;
}

export function isClosedTo(
  viewer: Viewer,
  { restrictedTo }: Pick<Report, 'restrictedTo'>,
): boolean {
  return restrictedTo !== null && isBound(viewer) && !restrictedTo.includes(nameOf(viewer));
}

/** `isClosedTo` for rows of `reports`. */
export function closedCondition(viewer: Viewer): Sql {
  return isBound(viewer)
    ? sql`(restricted_to is not null and ${nameOf(viewer)} <> all(restricted_to))`
    : sql`false`;
}

/** The opposite, as a filter on reports. */
export function openTo(viewer: Viewer): ObjectQuery<Report> {
  return isBound(viewer)
    ? { $or: [{ restrictedTo: null }, { restrictedTo: { $contains: [nameOf(viewer)] } }] }
    : {};
}

/** Holds unless the column names a report that is closed to the viewer. Those are few, and read once. */
export function namesNoClosedCase(viewer: Viewer, column: string): Sql {
  const closed = sql`array(select id from reports where ${closedCondition(viewer)})`;
  return sql`coalesce(${{ text: column, params: [] }} <> all(${closed}), true)`;
}

/** The same as a filter. Build it only to run it. */
export function ofOpenCase(viewer: Viewer, column: string): Record<string, []> {
  return filterOf(namesNoClosedCase(viewer, column));
}

/** So that no decision on one report of a case reaches another that its maker may not see. */
export function areRestrictedAlike(one: Report, other: Report): boolean {
  return isDeepStrictEqual(one.restrictedTo?.toSorted(), other.restrictedTo?.toSorted());
}
