import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReachStaff } from '../contact/reach-staff.tsx';
import { endedOtherwise, isKeptFromPublic, mayBePublished } from '../reports/vocabulary.ts';

interface StatusNoticeProps {
  report: ReportView;
  /** An owner must not read "Returned" of what a courier or a proxy has. */
  mayBeOnItsWay?: boolean;
}

/** Explains a report that is anything but open to everyone. */
export function StatusNotice({ report, mayBeOnItsWay }: StatusNoticeProps): ReactNode {
  const { t } = useTranslation(['app', 'standing']);
  const { role } = useViewer();
  const { status, outcome, audience, direction, mergedIntoId, hiddenReason } = report;

  if (mergedIntoId) {
    return (
      <Notice title={t('standing:merged.title')}>
        <p>{t('standing:merged.text')}</p>
        <ButtonLink to={`/reports/${mergedIntoId}`} variant="secondary" size="small">
          {t('standing:merged.open')}
        </ButtonLink>
      </Notice>
    );
  }
  if (outcome === 'declines-contact' && direction === 'lost' && role === 'user') {
    return <Notice title={t('standing:located.title')}>{t('standing:located.text')}</Notice>;
  }
  if (endedOtherwise(report) && report.canEdit && !hasRole(role, 'staff')) {
    const ending = outcome === 'deceased' ? 'deceased' : 'transferred';
    return (
      <Notice title={t(`standing:${ending}.title`)}>
        <p>{t(`standing:${ending}.text`)}</p>
        <ReachStaff />
      </Notice>
    );
  }
  if (isKeptFromPublic(report) && mayBePublished(report) && hasRole(role, 'staff')) {
    return <Notice title={t('standing:forStaff.title')}>{t('standing:forStaff.text')}</Notice>;
  }
  if (status === 'open') {
    if (report.restricted) return <Notice>{t('standing:restricted')}</Notice>;
    return audience !== 'public' && <Notice>{t(`statusNotice.${audience}`)}</Notice>;
  }
  const reason = hiddenReason && (
    <p className="font-semibold wrap-anywhere">
      {t('standing:hiddenReason', { reason: hiddenReason })}
    </p>
  );
  if (status === 'resolved') {
    return (
      <Notice
        tone={endedOtherwise(report) ? 'info' : 'success'}
        title={outcome && !mayBeOnItsWay ? t(`outcome.${outcome}`) : undefined}
      >
        <p>{t(endedOtherwise(report) ? 'standing:closed' : 'statusNotice.resolved')}</p>
        {reason}
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      <p>
        {t(
          `statusNotice.${status === 'pending' && audience === 'staff' ? 'pendingForStaff' : status}`,
        )}
      </p>
      {reason}
    </Notice>
  );
}
