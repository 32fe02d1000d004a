import type { ReportView } from '@reunion/contracts';
import { CircleCheck, Eye, EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { BulkAction } from '../data-table/bulk-actions.tsx';
import { handoverRemedy } from './handover-remedy.tsx';
import { useReportWrites } from './use-report-writes.ts';

/** The changes of status that can be made to several reports at once. */
export function useStatusActions(): BulkAction<ReportView>[] {
  const { t } = useTranslation('admin');
  const { setStatus } = useReportWrites();
  return [
    {
      name: 'publish',
      icon: Eye,
      // Not hidden ones: their reporters may have hidden them, and a sweep must not undo that.
      appliesTo: ({ status }) => status === 'pending',
      run: (report) => setStatus(report, 'open'),
    },
    {
      name: 'hide',
      icon: EyeOff,
      appliesTo: ({ status }) => status === 'open' || status === 'pending',
      run: (report) => setStatus(report, 'hidden'),
    },
    {
      name: 'resolve',
      icon: CircleCheck,
      appliesTo: ({ status }) => status === 'open' || status === 'pending',
      warning: t('reports.resolveWarning'),
      run: (report) => setStatus(report, 'resolved'),
      remedy: handoverRemedy,
    },
  ];
}
