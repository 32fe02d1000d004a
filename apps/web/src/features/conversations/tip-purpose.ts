import type { ReportView } from '@reunion/contracts';

export type TipPurpose = 'seen' | 'known' | 'found' | 'ask';

/** Why someone would write about this report. */
export function purposeOfTip({ subject, direction }: ReportView): TipPurpose {
  if (subject === 'person') return direction === 'lost' ? 'seen' : 'known';
  return direction === 'lost' ? 'found' : 'ask';
}

export function isClaimable({ subject, direction, status, canEdit }: ReportView): boolean {
  return subject !== 'person' && direction === 'found' && status === 'open' && !canEdit;
}
