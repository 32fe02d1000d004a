import type { CategoryDefinition, ReportChanges, ReportView } from '@reunion/contracts';
import { endedWell, usualOutcome } from '@reunion/contracts/outcomes';
import { api } from '@reunion/plugin-sdk/web';
import { Notice, toast } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useGoBack } from '../shell/use-go-back.ts';
import { filesOf, storedReport } from './form-values.ts';
import { changesBetween, lenientFor } from './report-changes.ts';
import { ReportForm } from './report-form.tsx';
import { ResolvedField } from './resolved-field.tsx';
import { useReportRules } from './use-report-rules.ts';

interface EditReportProps {
  report: ReportView;
  category: CategoryDefinition;
  /** Replaces the toast and the way back to the report. */
  onSaved?: (report: ReportView) => void;
  /** Replaces the notice of a failure. Complaints about fields still show on those fields. */
  onFailed?: (error: Error) => void;
  /** Replaces the way back to the report. */
  onCancel?: () => void;
}

export function EditReport({
  report: latest,
  category,
  onSaved,
  onFailed,
  onCancel,
}: EditReportProps): ReactNode {
  const { t } = useTranslation('report-form');
  // Changes are measured against what the form opened with, not against a later refetch.
  const [report] = useState(latest);
  const wasResolved = endedWell(report);
  const [resolved, setResolved] = useState(wasResolved);
  const strict = useReportRules(category, report.direction);
  const rules = { ...strict, category: lenientFor(report, category, strict.today) };
  const goBack = useGoBack(`/reports/${report.id}`);
  const initial = { report: storedReport(rules, report), photos: report.photos };
  const standing: ReportChanges = resolved
    ? { status: 'resolved', outcome: usualOutcome(report) }
    : { status: 'open' };
  // On a pending or hidden report, ticking and unticking would be a way to publish by accident.
  const offersResolved =
    rules.byStaff && (report.status === 'open' || report.status === 'resolved');

  function confirmAndLeave(): void {
    toast(t('edit.saved'));
    goBack();
  }

  return (
    <ReportForm
      rules={rules}
      initial={initial}
      draftName={`${report.id}:${report.updatedAt}`}
      texts={{
        submit: t('edit.submit'),
        sending: t('edit.sending'),
        failed: () => t('edit.failed'),
      }}
      send={(submission, { onProgress }) =>
        api('PATCH /reports/:id', {
          params: { id: report.id },
          body: {
            ...changesBetween(initial, submission),
            ...(resolved !== wasResolved && standing),
          },
          files: { field: 'photos', bodyField: 'report', items: filesOf(submission.photos) },
          onProgress,
        })
      }
      onSent={onSaved ?? confirmAndLeave}
      onFailed={onFailed}
      onCancel={onCancel ?? goBack}
    >
      {offersResolved && (
        <ResolvedField direction={report.direction} resolved={resolved} onChange={setResolved} />
      )}
      {wasResolved && !resolved && <Notice tone="warning">{t('edit.reopens')}</Notice>}
    </ReportForm>
  );
}
