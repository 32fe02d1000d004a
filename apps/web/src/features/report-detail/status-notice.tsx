import type { ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Explains a report that is anything but open to everyone. */
export function StatusNotice({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['app', 'standing']);
  const { role } = useViewer();
  const { status, outcome, audience, direction, mergedIntoId } = report;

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
  if (status === 'open') {
    return audience !== 'public' && <Notice>{t(`statusNotice.${audience}`)}</Notice>;
  }
  if (status === 'resolved') {
    return (
      <Notice tone="success" title={outcome ? t(`outcome.${outcome}`) : undefined}>
        {t('statusNotice.resolved')}
      </Notice>
    );
  }
  return <Notice tone="warning">{t(`statusNotice.${status}`)}</Notice>;
}
