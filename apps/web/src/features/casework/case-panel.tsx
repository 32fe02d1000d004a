import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from './fold.tsx';
import { HandoverStep } from './handover-step.tsx';
import { handoverQuery } from './queries.ts';
import { Timeline } from './timeline.tsx';

const StaffCase = lazy(() => import('./staff-case.tsx'));

/** The work on a report, for someone who may edit it. What can be done now comes first. */
export default function CasePanel({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const { id, direction } = report;
  const forStaff = hasRole(useViewer().role, 'staff');
  const handover = useQuery({ ...handoverQuery(id), enabled: direction === 'found' });

  return (
    <section
      key={id}
      aria-label={t('title')}
      className="divide-y divide-line card dense:rounded-xl"
    >
      {handover.data && <HandoverStep report={report} handover={handover.data} />}
      {handover.error && (
        <div className="p-4">
          <ErrorNotice title={t('handover.loadFailed')} error={handover.error} />
        </div>
      )}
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
