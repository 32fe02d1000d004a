import type { ReportView } from '@reunion/contracts';
import { Notice } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFindability } from './searches.ts';

/** Tells whoever can add a photo that the report's own will not find the person. */
export default function ReportAdvice({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('face-search');
  const state = useFindability(report);
  if (!state || state === 'good' || state === 'pending' || state === 'not-indexed') return null;

  const isPoor = state !== 'no-face';
  return (
    <Notice tone="warning" title={isPoor ? t(`poor.${state}`) : t('noFace.title')}>
      <p>
        {t(isPoor ? 'onReport.poor' : 'onReport.noFace')}{' '}
        {isPoor ? t(`advice.${state}`) : t('noFace.text')}
      </p>
    </Notice>
  );
}
