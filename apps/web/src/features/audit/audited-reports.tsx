import type { AuditedReport, AuditEntryView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { ErrorNotice } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

function Reference({ id, reference, deleted }: AuditedReport): ReactNode {
  const { t } = useTranslation('audit');
  if (!reference) return <span className="text-muted">{t('purgedReport')}</span>;
  if (deleted) return <span className="text-muted">{t('deletedReport', { reference })}</span>;
  return (
    <Link to={`/reports/${id}`} className="py-0.5 font-mono link font-medium">
      {reference}
    </Link>
  );
}

/** The first few reports of an entry, and the rest on request. */
export function AuditedReports({ entry }: { entry: AuditEntryView }): ReactNode {
  const { t } = useTranslation('audit');
  const { data, error, refetch, isFetching } = useQuery({
    queryKey: ['audit', 'reports', entry.id],
    queryFn: () => api('GET /audit/:id/reports', { params: { id: entry.id } }),
    enabled: false,
  });
  const reports = data?.items ?? entry.reports;
  const count = entry.reportCount - reports.length;

  return (
    <>
      {reports.map((report) => (
        <Reference key={report.id} {...report} />
      ))}
      {count > 0 && (
        <button
          type="button"
          aria-busy={isFetching}
          className="py-0.5 link font-medium aria-busy:cursor-progress"
          onClick={() => void refetch()}
        >
          {t('moreReports', { number: count })}
        </button>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
