import type { ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfficeName } from '../offices/use-offices.ts';

/** Warns a clerk who is about to hand over what is not in front of them. */
export function HandoverPlace({
  report: { officeId, transferId },
}: {
  report: ReportView;
}): ReactNode {
  const { t } = useTranslation('returns');
  const home = useViewer().user?.officeId;
  const nameOf = useOfficeName();
  if (transferId) {
    return (
      <Notice tone="danger" title={t('place.inTransit')}>
        {t('place.inTransitText')}
      </Notice>
    );
  }
  if (!officeId || !home || officeId === home || !nameOf(officeId)) return null;
  return (
    <Notice
      tone="warning"
      title={t('place.elsewhere', { office: nameOf(officeId), home: nameOf(home) })}
    >
      {t('place.elsewhereText', { office: nameOf(officeId) })}
    </Notice>
  );
}
