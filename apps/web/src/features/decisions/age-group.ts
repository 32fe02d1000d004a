import type { ReportView } from '@reunion/contracts';
import { yearsBetween } from '@reunion/contracts/calendar';

const ADULT_AGE = 18;

type AgeGroup = 'child' | 'adult' | 'unknown';

/** Goes by the lowest age that the report gives. It only words a screen: the server rules. */
export function ageGroupOf({ properties }: ReportView, today: string): AgeGroup {
  const { age, dateOfBirth } = properties;
  const ages = [age, typeof dateOfBirth === 'string' && yearsBetween(dateOfBirth, today)].filter(
    (years) => typeof years === 'number',
  );
  if (ages.length === 0) return 'unknown';
  return Math.min(...ages) < ADULT_AGE ? 'child' : 'adult';
}
