import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router-dom';
import { DeletedReport } from '../../features/report-detail/deleted-report.tsx';
import { ReportDetail } from '../../features/report-detail/report-detail.tsx';
import { WithReport } from '../../features/reports/with-report.tsx';
import { BackButton } from '../../features/shell/back-button.tsx';

export default function ReportPage(): ReactNode {
  const { id = '' } = useParams();
  const [deletedId, setDeletedId] = useState<string>();

  return (
    <>
      <BackButton fallback="/products" />
      {deletedId === id ? (
        <DeletedReport id={id} onRestored={() => setDeletedId(undefined)} />
      ) : (
        <WithReport id={id}>
          {(report, category) => (
            <ReportDetail
              key={id}
              report={report}
              category={category}
              onDeleted={() => setDeletedId(id)}
            />
          )}
        </WithReport>
      )}
    </>
  );
}
