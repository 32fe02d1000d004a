import type { Evidence } from '../../../model/evidence.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Profile } from '../profile.ts';
import { editsBetween } from '../typing-errors.ts';

const YEAR = 365.25 * DAY;
/** The ages of unrelated people are spread over about this many years. */
const AGE_SPREAD = 50;
/** How often an age is not just a little off, but wrong. */
const WRONG_AGE = 0.02;

function yearOf(date: string): number {
  return 1970 + Date.parse(date) / YEAR;
}

/** Papers give 1 January to someone who knows only the year. */
function exactBirthDateOf({ birthDate }: Profile): string | undefined {
  return birthDate?.endsWith('-01-01') ? undefined : birthDate;
}

/** With its fraction. An age is taken as that on the report's date. */
export function birthYearOf(profile: Profile): number | undefined {
  const { birthDate, age, occurredOn } = profile;
  if (birthDate) return yearOf(birthDate) + (exactBirthDateOf(profile) ? 0 : 0.5);
  return age === undefined ? undefined : yearOf(occurredOn) - age - 0.5;
}

function compareBirthDates(a: string, b: string): Evidence {
  if (a === b) return { code: 'same-birth-date', bits: 15 };

  const [year, month, day] = a.split('-');
  const slipped = editsBetween(a, b, 1) === 1 || b === `${year}-${day}-${month}`;
  return slipped ? { code: 'similar-birth-date', bits: 4 } : { code: 'other-birth-date', bits: -5 };
}

export function compareBirths(ours: Profile, theirs: Profile): Evidence[] {
  const [ourDate, theirDate] = [exactBirthDateOf(ours), exactBirthDateOf(theirs)];
  if (ourDate && theirDate) return [compareBirthDates(ourDate, theirDate)];

  const [ourYear, theirYear] = [birthYearOf(ours), birthYearOf(theirs)];
  if (ourYear === undefined || theirYear === undefined) return [];

  // A stranger guesses a child's age to within a year, and an old person's to within several.
  const age = (yearOf(ours.occurredOn) - ourYear + yearOf(theirs.occurredOn) - theirYear) / 2;
  const error = 0.8 + 0.05 * Math.max(age, 0);
  const density =
    Math.exp(-(((ourYear - theirYear) / error) ** 2) / 2) / (error * Math.sqrt(2 * Math.PI));
  const bits = Math.log2(WRONG_AGE + (1 - WRONG_AGE) * density * AGE_SPREAD);
  return [{ code: bits > 0 ? 'similar-age' : 'other-age', bits }];
}
