import type { ReportView } from '@reunion/contracts';
import type { BulkAction } from '@reunion/ui/table';
import { CircleCheck, Eye, EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { handoverRemedy } from './handover-remedy.tsx';
import { useReportWrites } from './use-report-writes.ts';

/** The changes of status that can be made to several reports at once. */
export function useStatusActions(): BulkAction<ReportView>[] {
  const { t } = useTranslation('admin');
  const { setStatus } = useReportWrites();
  return [
    {
      label: t('bulk.publish.label'),
      doneText: (count) => t('bulk.publish.done', { count }),
      icon: Eye,
      // Not hidden ones: their reporters may have hidden them, and a sweep must not undo that.
      appliesTo: ({ status }) => status === 'pending',
      run: (report) => setStatus(report, 'open'),
    },
    {
      label: t('bulk.hide.label'),
      doneText: (count) => t('bulk.hide.done', { count }),
      icon: EyeOff,
      appliesTo: ({ status }) => status === 'open' || status === 'pending',
      run: (report) => setStatus(report, 'hidden'),
    },
    {
      label: t('bulk.resolve.label'),
      doneText: (count) => t('bulk.resolve.done', { count }),
      icon: CircleCheck,
      appliesTo: ({ status }) => status === 'open' || status === 'pending',
      warning: t('reports.resolveWarning'),
      run: (report) => setStatus(report, 'resolved'),
      remedy: handoverRemedy,
    },
  ];
}
