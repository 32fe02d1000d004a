import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from './fold.tsx';
import { Timeline } from './timeline.tsx';

/** The work on a report, for someone who may edit it. */
export default function CasePanel({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  return (
    <div className="card">
      <Fold title={t('timeline.title')}>
        <Timeline reportId={report.id} />
      </Fold>
    </div>
  );
}
