import type { Outcome, ReportView } from './reports.ts';

export const FOUND_OUTCOMES: Outcome[] = ['returned', 'reunited', 'declines-contact'];

/** A report that was withdrawn, or whose item was disposed of, is resolved but not found. */
export function endedWell({ outcome }: Pick<ReportView, 'outcome'>): boolean {
  return outcome !== null && FOUND_OUTCOMES.includes(outcome);
}

/** The outcome that "found" or "returned to owner" stands for. */
export function usualOutcome({ subject }: Pick<ReportView, 'subject'>): Outcome {
  return subject === 'person' ? 'reunited' : 'returned';
}
