import type { ReportStatus, ReportView } from '@reunion/contracts';
import { Badge, type Tone, useReportWording } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const STATUS_TONES: Record<ReportStatus, Tone> = {
  pending: 'warning',
  open: 'accent',
  resolved: 'success',
  hidden: 'neutral',
  expired: 'neutral',
};

export function StatusBadge({ status }: { status: ReportStatus }): ReactNode {
  const { t } = useTranslation();
  return <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>;
}

/** What kind of report it is, and its status unless that is the usual one. */
export function ReportBadges({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { kind } = useReportWording();
  return (
    <div className="flex flex-wrap gap-1.5">
      <Badge tone={report.direction === 'lost' ? 'neutral' : 'accent'}>{kind(report)}</Badge>
      {report.mergedIntoId ? (
        <Badge tone="neutral">{t('report.merged')}</Badge>
      ) : (
        report.status !== 'open' && <StatusBadge status={report.status} />
      )}
    </div>
  );
}
