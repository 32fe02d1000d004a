import type { ReportView } from '@reunion/contracts';
import { Badge, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fold } from '../casework/fold.tsx';
import { isActive } from '../casework/is-active.ts';
import { caseQuery } from './queries.ts';
import { ReachRows } from './reach-rows.tsx';
import { WorkRows } from './work-rows.tsx';

/** Open for a person. For a thing it stays folded, unless it is urgent or has something to do. */
export function CaseFile({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('cases');
  const { data, error, refetch } = useQuery(caseQuery(report.id));
  const active = isActive(report);
  const due = active && (report.subject === 'person' || report.urgent || Boolean(data?.nextAction));

  function content(): ReactNode {
    if (data) {
      // Decisions rest on the report as the page shows it.
      const file = { ...data, report };
      return (
        <dl className="@container divide-y divide-line">
          {active && <WorkRows file={file} />}
          <ReachRows file={file} />
        </dl>
      );
    }
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <Loading>
        <Skeleton className="h-40" />
      </Loading>
    );
  }

  return (
    <Fold
      title={t(active ? 'file' : 'restrict.title')}
      badge={!due && active && data?.owner && <Badge tone="neutral">{t('owner.has')}</Badge>}
      due={due}
    >
      {content()}
    </Fold>
  );
}
