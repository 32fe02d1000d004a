import type { Outcome, ReportView } from './reports.ts';

const FOUND_OUTCOMES = new Set<Outcome | null>(['returned', 'reunited', 'declines-contact']);

/** A report that was withdrawn, or whose item was disposed of, is resolved but not found. */
export function endedWell({ outcome }: Pick<ReportView, 'outcome'>): boolean {
  return FOUND_OUTCOMES.has(outcome);
}

/** The outcome that "found" or "returned to owner" stands for. */
export function usualOutcome({ subject }: Pick<ReportView, 'subject'>): Outcome {
  return subject === 'person' ? 'reunited' : 'returned';
}
