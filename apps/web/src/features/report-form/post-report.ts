// The outbox's sender is part of every page, so this imports none of the form's code.

import type { GuestReceipt, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import type { Submission } from './form-values.ts';
import { uploadMarksOf } from './photo-marks.ts';
import type { Delivery } from './use-report-form.ts';

type Sending = Pick<Delivery, 'idempotencyKey'> &
  Partial<Pick<Delivery, 'onProgress' | 'writerId'>>;

// The return type is inferred, so that it fits both calls.
const requestOf = ({ report, photos }: Submission, delivery: Sending) => {
  const items = photos.filter((one) => one instanceof File);
  return {
    body: { ...report, ...uploadMarksOf(items) },
    files: { field: 'photos', bodyField: 'report', items },
    headers: { 'idempotency-key': delivery.idempotencyKey, 'expected-account': delivery.writerId },
    onProgress: delivery.onProgress,
  } as const;
};

export function postReport(submission: Submission, delivery: Sending): Promise<ReportView> {
  return api('POST /reports', requestOf(submission, delivery));
}

export function postAsGuest(submission: Submission, delivery: Sending): Promise<GuestReceipt> {
  return api('POST /guest-reports', requestOf(submission, delivery));
}
