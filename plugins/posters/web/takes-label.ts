import type { ReportView } from '@reunion/contracts';

export function takesLabel({ subject, direction, status }: ReportView): boolean {
  return subject !== 'person' && direction === 'found' && status !== 'resolved';
}
