import { DAY } from '../platform/clock.ts';
import type { ShownReport } from './report.entity.ts';
import { isActive } from './report.policy.ts';

/** No report expires sooner than this after its reminder, even if its category's time was shortened. */
export const NOTICE_MS = 7 * DAY;

/** What an office holds ends by its return or its disposal, never by the clock. */
export const HELD_BY_OFFICE = 'in_stock and coalesce(office_id, transfer_id) is not null';

export function expiryOf(report: ShownReport): Date | null {
  const { category, renewedAt, remindedAt } = report;
  if (category.expiresAfterDays === null || !isActive(report)) return null;
  if (report.inStock && (report.officeId ?? report.transferId)) return null;
  const due = renewedAt.getTime() + category.expiresAfterDays * DAY;
  return new Date(Math.max(due, (remindedAt?.getTime() ?? 0) + NOTICE_MS));
}
