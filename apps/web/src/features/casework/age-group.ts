import type { ReportView } from '@reunion/contracts';
import { todayIn, yearsBetween } from '@reunion/contracts/calendar';
import { usePortal } from '@reunion/plugin-sdk/web';

const ADULT_AGE = 18;

export type AgeGroup = 'child' | 'adult' | 'unknown';

/** Goes by the lowest age that any of the reports gives. It only words a screen: the server rules. */
export function useAgeGroup(reports: ReportView[]): AgeGroup {
  const today = todayIn(usePortal().timeZone);
  const ages = reports
    .flatMap(({ properties: { age, dateOfBirth } }) => [
      age,
      typeof dateOfBirth === 'string' && yearsBetween(dateOfBirth, today),
    ])
    .filter((years) => typeof years === 'number');
  if (ages.length === 0) return 'unknown';
  return Math.min(...ages) < ADULT_AGE ? 'child' : 'adult';
}
