import type { FilterQuery } from '@mikro-orm/postgresql';
import { type Sql, sql } from '../platform/db/sql.ts';
import type { Report } from './report.entity.ts';

/** Whether it is a duplicate that is still part of a kept report's case. */
export function isMerged(report: Pick<Report, 'mergedIntoId' | 'status' | 'deletedAt'>): boolean {
  return report.mergedIntoId !== null && report.status === 'hidden' && !report.deletedAt;
}

/** `isMerged` as a filter. */
export const MERGED: FilterQuery<Report> = {
  mergedIntoId: { $ne: null },
  status: 'hidden',
  deletedAt: null,
};

/** `isMerged` for a statement that is written without the ORM. */
export const IS_MERGED: Sql = sql`(merged_into_id is not null and status = 'hidden' and deleted_at is null)`;
