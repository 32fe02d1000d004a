import { ageGroupOf, daysBetween } from '@reunion/contracts';
import type { Report, ShownReport } from './report.entity.ts';
import { isFoundPerson } from './report.policy.ts';

/** A found person of unknown age counts as one, and so does anyone whose rough age reaches under 18. */
export function concernsChild(
  report: Pick<Report, 'category' | 'direction' | 'properties'>,
  today: string,
): boolean {
  if (report.category.subject !== 'person') return false;
  const group = ageGroupOf(report.properties, today);
  return group === 'unknown' ? report.direction === 'found' : group !== 'adult';
}

function isAgeUnknown({ properties }: Pick<Report, 'properties'>, today: string): boolean {
  return ageGroupOf(properties, today) === 'unknown';
}

/** Whether it counts as a child's by an age or a date of birth that it gives. */
export function isKnownChild(report: ShownReport, today: string): boolean {
  return concernsChild(report, today) && !isAgeUnknown(report, today);
}

const NEWLY_MISSING_DAYS = 30;

/** Such a case is urgent without anyone saying so. */
export function isNewlyMissingChild(
  report: Pick<Report, 'category' | 'direction' | 'properties' | 'occurredOn'>,
  today: string,
): boolean {
  const isNew = daysBetween(report.occurredOn, today) <= NEWLY_MISSING_DAYS;
  return report.direction === 'lost' && isNew && concernsChild(report, today);
}

/** Any report of a case can call for the check, and whoever collects cannot waive it by an age. */
export function needsGuardianCheck(reports: Report[], today: string): boolean {
  const found = reports.filter(isFoundPerson);
  const ageUnknown = found.length > 0 && found.every((one) => isAgeUnknown(one, today));
  return ageUnknown || reports.some((report) => isKnownChild(report, today));
}
