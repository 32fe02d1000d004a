import type { ReportView } from '@reunion/contracts';

/** Who agreed to the search, and what they are to the person. Empty if nobody is recorded. */
export function consentOf({ consent }: ReportView): string {
  return consent ? `${consent.name} (${consent.relationship})` : '';
}
