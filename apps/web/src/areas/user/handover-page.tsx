import type { ReportView } from '@reunion/contracts';
import { ButtonLink, EmptyState, ErrorState, Loading, PageHeader, Skeleton } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { PackageX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router-dom';
import { HandoverForm } from '../../features/casework/handover-form.tsx';
import { itemsOf, matchesQuery } from '../../features/casework/queries.ts';
import { ReportSheet } from '../../features/casework/report-sheet.tsx';
import { WithHandover } from '../../features/casework/with-handover.tsx';
import { WithReport } from '../../features/reports/with-report.tsx';

function NothingToHandOver({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('casework');
  return (
    <EmptyState icon={PackageX} title={t('handover.none')} description={t('handover.noneHint')}>
      <ButtonLink to={`/reports/${id}`}>{t('openReport')}</ButtonLink>
    </EmptyState>
  );
}

/** It is the found report of a pair that is handed over. */
function ToFoundReport({ lost }: { lost: ReportView }): ReactNode {
  const { data, error, refetch, isFetching } = useInfiniteQuery(matchesQuery(lost.id));
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (isFetching) {
    return (
      <Loading>
        <Skeleton className="h-96" />
      </Loading>
    );
  }
  const found = itemsOf(data).find(({ state }) => state === 'confirmed')?.report;
  if (!found?.canEdit) return <NothingToHandOver id={lost.id} />;
  return <Navigate to={`/reports/${found.id}/handover`} replace />;
}

function Handover({ found }: { found: ReportView }): ReactNode {
  const nothing = <NothingToHandOver id={found.id} />;
  return (
    <WithHandover reportId={found.id} otherwise={nothing}>
      {(terms) => {
        if (!terms.canHandOver) {
          return terms.receipt ? <Navigate to={`/reports/${found.id}/receipt`} replace /> : nothing;
        }
        return (
          <div className="grid max-w-5xl grid-cols-1 items-start gap-4 md:grid-cols-2">
            <div className="card p-4 sm:p-6">
              <HandoverForm report={found} terms={terms} />
            </div>
            <div className="card p-4 sm:p-6">
              <ReportSheet reports={[found]} />
            </div>
          </div>
        );
      }}
    </WithHandover>
  );
}

export default function HandoverPage(): ReactNode {
  const { t } = useTranslation('casework');
  const { id = '' } = useParams();
  return (
    <WithReport key={id} id={id}>
      {(report) => (
        <>
          <PageHeader title={t('handover.title')} lead={report.title} />
          {report.direction === 'lost' && report.canEdit ? (
            <ToFoundReport lost={report} />
          ) : (
            <Handover found={report} />
          )}
        </>
      )}
    </WithReport>
  );
}
