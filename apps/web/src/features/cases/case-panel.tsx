import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from '../casework/fold.tsx';
import { Timeline } from '../casework/timeline.tsx';

const StaffCase = lazy(() => import('./staff-case.tsx'));

/** The work on a report, for someone who may edit it. What can be done now comes first. */
export default function CasePanel({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const { id } = report;
  const forStaff = hasRole(useViewer().role, 'staff');

  return (
    <section
      key={id}
      aria-label={t('title')}
      className="divide-y divide-line card dense:rounded-xl"
    >
      {forStaff ? (
        <StaffCase report={report} />
      ) : (
        <Fold title={t('timeline.title')}>
          <Timeline reportId={id} />
        </Fold>
      )}
    </section>
  );
}
