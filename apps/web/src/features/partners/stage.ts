import type { PartnerMatchView, ReportView } from '@reunion/contracts';
import { isActive } from '../casework/is-active.ts';

export type Stage =
  | 'unreferred'
  | 'sent'
  | 'received'
  | 'rejected'
  | 'handOver'
  | 'awaitsPerson'
  | 'awaitsDocument'
  | 'tellFamily'
  | 'theyTellFamily'
  | 'closed';

export function isDead({ condition, deathUntold }: ReportView): boolean {
  return condition === 'deceased' || deathUntold;
}

/** Where a match stands, and so whose turn it is. */
export function stageOf({ state, report, referrals, canConfirm }: PartnerMatchView): Stage {
  if (state === 'rejected') return 'rejected';
  if (!isActive(report)) return 'closed';
  if (state === 'suggested') {
    if (canConfirm) return 'received';
    return referrals.length > 0 ? 'sent' : 'unreferred';
  }
  if (report.direction === 'found') return isDead(report) ? 'theyTellFamily' : 'handOver';
  if (report.deathUntold) return 'tellFamily';
  return report.subject === 'person' ? 'awaitsPerson' : 'awaitsDocument';
}
