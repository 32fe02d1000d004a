import type { CategoryDefinition, ReportView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { filesOf, storedReport } from './form-values.ts';
import { changesBetween, lenientFor } from './report-changes.ts';
import { ReportForm } from './report-form.tsx';
import { useReportRules } from './use-report-rules.ts';

interface EditReportProps {
  report: ReportView;
  category: CategoryDefinition;
  onSaved: () => void;
}

export function EditReport({ report: latest, category, onSaved }: EditReportProps): ReactNode {
  const { t } = useTranslation();
  // Changes are measured against what the form opened with, not against a later refetch.
  const [report] = useState(latest);
  const rules = useReportRules(lenientFor(report, category), report.direction);
  const initial = { report: storedReport(rules, report), photos: report.photos };

  return (
    <ReportForm
      rules={rules}
      initial={initial}
      draftName={`${report.id}:${report.updatedAt}`}
      texts={{ submit: t('edit.submit'), sending: t('edit.sending'), failed: t('edit.failed') }}
      send={(submission, { onProgress }) =>
        api('PATCH /reports/:id', {
          params: { id: report.id },
          body: changesBetween(initial, submission),
          files: { field: 'photos', bodyField: 'report', items: filesOf(submission.photos) },
          onProgress,
        })
      }
      onSent={() => {
        toast(t('actions.saved'));
        onSaved();
      }}
    />
  );
}
