import type { ReportStatus, ReportView } from '@reunion/contracts';
import { Badge, type Tone, useReportWording } from '@reunion/ui';
import { Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { endedOtherwise } from './vocabulary.ts';

const STATUS_TONES: Record<ReportStatus, Tone> = {
  pending: 'warning',
  open: 'accent',
  resolved: 'success',
  hidden: 'neutral',
  expired: 'neutral',
};

export function StatusBadge({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { status } = report;
  if (status === 'resolved' && endedOtherwise(report))
    return <Badge tone="neutral">{t('report.closed')}</Badge>;
  return <Badge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</Badge>;
}

/** The only badge that is filled, so that it stands out in any row of them. */
export function UrgentBadge(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="inline-flex shrink-0 items-center gap-1 rounded-full bg-danger px-2.5 py-0.5 text-[0.8125rem] font-semibold whitespace-nowrap text-white dense:text-xs">
      <Siren className="size-[1.1em]" />
      {t('report.urgent')}
    </span>
  );
}

/** What sets a case apart. The server gives each only to those who may know it. */
export function CaseBadges({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {report.deathUntold ? (
        <Badge tone="warning">{t('report.deathUntold')}</Badge>
      ) : (
        report.urgent && <UrgentBadge />
      )}
      {report.restricted && <Badge tone="warning">{t('report.restricted')}</Badge>}
    </>
  );
}

/** What kind of report it is, and its status unless that is the usual one. */
export function ReportBadges({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { kind } = useReportWording();
  return (
    <div className="flex flex-wrap gap-1.5">
      <CaseBadges report={report} />
      <Badge tone={report.direction === 'lost' ? 'neutral' : 'accent'}>{kind(report)}</Badge>
      {report.mergedIntoId ? (
        <Badge tone="neutral">{t('report.merged')}</Badge>
      ) : (
        report.status !== 'open' && <StatusBadge report={report} />
      )}
    </div>
  );
}
