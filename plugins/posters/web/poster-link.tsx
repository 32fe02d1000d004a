import type { ReportView } from '@reunion/contracts';
import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Whether the report has a poster while it is open. */
export function useIsForPoster({ subject, direction, audience }: ReportView): boolean {
  const isPublic = !usePortal().private && audience === 'public';
  return isPublic && subject === 'person' && direction === 'lost';
}

export default function PosterLink({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('posters');
  if (!useIsForPoster(report)) return null;
  if (report.status === 'pending') return <p className="text-muted">{t('poster.pending')}</p>;
  return (
    report.status === 'open' && (
      <ButtonLink to={`/reports/${report.id}/poster`} variant="secondary" icon={Printer}>
        {t('poster.make')}
      </ButtonLink>
    )
  );
}
