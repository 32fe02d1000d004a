import type { GuestReceipt, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { filesOf, type Submission } from './form-values.ts';
import type { Delivery } from './use-report-form.ts';

interface Sending extends Pick<Delivery, 'idempotencyKey'>, Partial<Pick<Delivery, 'onProgress'>> {
  /** The server then refuses it from any other account. */
  writerId?: string;
}

// The return type is inferred, so that it fits both calls.
const requestOf = ({ report, photos }: Submission, delivery: Sending) =>
  ({
    body: report,
    files: { field: 'photos', bodyField: 'report', items: filesOf(photos) },
    headers: { 'idempotency-key': delivery.idempotencyKey, 'expected-account': delivery.writerId },
    onProgress: delivery.onProgress,
  }) as const;

export function postReport(submission: Submission, delivery: Sending): Promise<ReportView> {
  return api('POST /reports', requestOf(submission, delivery));
}

export function postAsGuest(submission: Submission, delivery: Sending): Promise<GuestReceipt> {
  return api('POST /guest-reports', requestOf(submission, delivery));
}
