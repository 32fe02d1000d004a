import type { ReportView } from '@reunion/contracts';

/** Someone is still looking, so there is still work to do on it. */
export function isActive({ status }: ReportView): boolean {
  return status === 'open' || status === 'pending';
}
