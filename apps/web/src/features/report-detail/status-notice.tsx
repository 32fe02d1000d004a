import type { ReportView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Explains a report that is anything but open to everyone. */
export function StatusNotice({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation();
  const { status, outcome, audience } = report;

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
