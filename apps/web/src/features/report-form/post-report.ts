import type { ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { filesOf, type Submission } from './form-values.ts';
import type { Delivery } from './use-report-form.ts';

export function postReport(
  { report, photos }: Submission,
  delivery: Delivery,
): Promise<ReportView> {
  return api('POST /reports', {
    body: report,
    files: { field: 'photos', bodyField: 'report', items: filesOf(photos) },
    headers: { 'idempotency-key': delivery.idempotencyKey },
    onProgress: delivery.onProgress,
  });
}
