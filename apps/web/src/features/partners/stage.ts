import { ageGroupOf, type PartnerMatchView, type ReportView } from '@reunion/contracts';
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

/** Only whoever has the person can have asked them, and only an adult can refuse contact. */
export function mayDecline({ report, referrals }: PartnerMatchView, today: string): boolean {
  if (report.subject !== 'person' || report.direction === 'lost' || isDead(report)) return false;
  const received = referrals.flatMap(({ details }) => details?.properties ?? []);
  const theirs = Object.fromEntries(
    received.map(({ definition, value }) => [definition.key, value]),
  );
  return (
    ageGroupOf(report.properties, today) === 'adult' &&
    ['adult', 'unknown'].includes(ageGroupOf(theirs, today))
  );
}
