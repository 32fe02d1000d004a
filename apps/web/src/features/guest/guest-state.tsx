import type { GuestReportView, ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isActive } from '../casework/is-active.ts';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { StatusNotice } from '../report-detail/status-notice.tsx';

export function isUnderWay(report: ReportView): boolean {
  return !report.mergedIntoId && isActive(report);
}

/** Where the report stands, for someone who has never seen the portal before. */
export function GuestState({ report }: { report: GuestReportView }): ReactNode {
  const { t } = useTranslation(['guest', 'app']);
  const { status, audience, mergedIntoId } = report;
  // The usual notice leads to the other report, which this link does not open.
  if (mergedIntoId) return <Notice>{t('state.merged')}</Notice>;
  if (status === 'pending') return <Notice>{t('state.pending')}</Notice>;
  if (status !== 'open')
    return <StatusNotice report={report} mayBeOnItsWay={report.pickUp !== null} />;
  return (
    <Notice tone="success">
      {t('state.open')}{' '}
      {audience === 'public' ? t('state.public') : t(`app:statusNotice.${audience}`)}
    </Notice>
  );
}

/** What a finder should do with the thing until its owner is known. */
export function Meanwhile({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['guest', 'conversations']);
  const { location } = usePortal().contact;
  const { direction, subject, takenOver } = report;
  if (direction === 'lost' || subject === 'person' || takenOver) return null;
  return (
    <section className="space-y-3 card p-4 sm:p-6">
      <h2 className="text-xl heading">{t('meanwhile.title')}</h2>
      <p>{t('meanwhile.text')}</p>
      {location && <p className="font-medium">{t('conversations:code.desk', { location })}</p>}
      <ReachStaff />
    </section>
  );
}
