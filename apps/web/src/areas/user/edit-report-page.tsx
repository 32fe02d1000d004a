import { PageHeader, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { EditReport } from '../../features/report-form/edit-report.tsx';
import { WithReport } from '../../features/reports/with-report.tsx';
import { BackButton } from '../../features/shell/back-button.tsx';

export default function EditReportPage(): ReactNode {
  const { t } = useTranslation('report-form');
  const { title } = useReportWording();
  const { id = '' } = useParams();
  const reportPage = `/reports/${id}`;

  return (
    <div className="max-w-3xl">
      <BackButton fallback={reportPage} />
      <WithReport id={id}>
        {(report, category) =>
          report.canEdit && !report.takenOver ? (
            <>
              <PageHeader title={t('edit.title')} lead={title(report)} />
              <EditReport key={id} report={report} category={category} />
            </>
          ) : (
            <Navigate to={reportPage} replace />
          )
        }
      </WithReport>
    </div>
  );
}
