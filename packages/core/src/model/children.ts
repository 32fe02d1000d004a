import { yearsBetween } from '@reunion/contracts';
import type { Report, ShownReport } from './report.entity.ts';
import { isFoundPerson } from './report.policy.ts';

const ADULT_AGE = 18;

/** The lower of the stated age and what the birth date gives. */
export function ageOf(
  { properties }: Pick<Report, 'properties'>,
  today: string,
): number | undefined {
  const { age, dateOfBirth } = properties;
  const ages = [age, typeof dateOfBirth === 'string' && yearsBetween(dateOfBirth, today)]
    .filter((years) => typeof years === 'number')
    .filter((years) => !Number.isNaN(years));
  return ages.length > 0 ? Math.min(...ages) : undefined;
}

/** A found person of unknown age counts as one. */
export function concernsChild(
  report: Pick<Report, 'category' | 'direction' | 'properties'>,
  today: string,
): boolean {
  if (report.category.subject !== 'person') return false;
  const age = ageOf(report, today);
  return age === undefined ? report.direction === 'found' : age < ADULT_AGE;
}

export function isKnownChild(report: ShownReport, today: string): boolean {
  return concernsChild(report, today) && ageOf(report, today) !== undefined;
}

/** Any report of a case can call for the check, and whoever collects cannot waive it by an age. */
export function needsGuardianCheck(reports: Report[], today: string): boolean {
  const found = reports.filter(isFoundPerson);
  const ageUnknown = found.length > 0 && found.every((one) => ageOf(one, today) === undefined);
  return ageUnknown || reports.some((report) => isKnownChild(report, today));
}
