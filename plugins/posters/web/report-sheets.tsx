import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import PosterLink, { useIsForPoster } from './poster-link.tsx';
import { takesLabel } from './takes-label.ts';

function Card({ kind, children }: { kind: 'poster' | 'label'; children: ReactNode }): ReactNode {
  const { t } = useTranslation('posters');
  return (
    <section className="card p-4 sm:p-6 dense:p-4">
      <h2 className="font-semibold">{t(`${kind}.title`)}</h2>
      <p className="text-sm text-muted">{t(`${kind}.text`)}</p>
      <div className="mt-3 flex flex-wrap gap-2 *:grow sm:*:grow-0">{children}</div>
    </section>
  );
}

export default function ReportSheets({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('posters');
  const isStaff = hasRole(useViewer().role, 'staff');
  const isForPoster = useIsForPoster(report);

  if (isForPoster && report.status === 'open') {
    return (
      <Card kind="poster">
        <PosterLink report={report} />
      </Card>
    );
  }
  if (!takesLabel(report) || !isStaff) return null;
  return (
    <Card kind="label">
      <ButtonLink to={`/admin/labels/${report.id}`} variant="secondary" icon={Tag}>
        {t('label.print')}
      </ButtonLink>
    </Card>
  );
}
