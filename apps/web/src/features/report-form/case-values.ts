import type { CaseFields, ReportRules } from '@reunion/contracts';

/** What a form asks only of a person. A value that it does not ask for is undefined. */
export type CaseValues = Pick<CaseFields, 'occurredTime' | 'consent' | 'condition' | 'facility'>;

export function asksConsent({ category, direction }: ReportRules): boolean {
  return category.subject === 'person' && direction === 'lost';
}

export function asksCondition({ category, direction, byStaff }: ReportRules): boolean {
  return byStaff && category.subject === 'person' && direction === 'found';
}

/** Those of `given` that the form asks for, and blanks for the ones that it lacks. */
export function caseValuesOf(
  rules: ReportRules,
  given: Omit<CaseValues, 'facility'> & { facility?: string | null } = {},
): CaseValues {
  return {
    occurredTime: rules.category.subject === 'person' ? (given.occurredTime ?? null) : undefined,
    consent: asksConsent(rules) ? (given.consent ?? null) : undefined,
    condition: asksCondition(rules) ? (given.condition ?? null) : undefined,
    facility: asksCondition(rules) ? (given.facility ?? '') : undefined,
  };
}

/** `null` is a value that was cleared, so only what `changes` leaves out stays. */
export function caseValuesAfter(before: CaseValues, changes: CaseValues): CaseValues {
  const {
    occurredTime = before.occurredTime,
    consent = before.consent,
    condition = before.condition,
    facility = before.facility,
  } = changes;
  return { occurredTime, consent, condition, facility };
}
