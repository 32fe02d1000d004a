import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import { Image, Printer, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSheetUrl } from './sheet-url.ts';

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
  const posterUrl = useSheetUrl(report.id, 'poster');
  const isStaff = hasRole(useViewer().role, 'staff');
  const isPublic = !usePortal().private && report.audience === 'public';
  const { subject, direction, status } = report;

  if (subject === 'person' && direction === 'lost' && status === 'open' && isPublic) {
    return (
      <Card kind="poster">
        <ButtonLink reloadDocument to={posterUrl('pdf')} variant="secondary" icon={Printer}>
          {t('poster.pdf')}
        </ButtonLink>
        <ButtonLink reloadDocument to={posterUrl('png')} variant="secondary" icon={Image}>
          {t('poster.png')}
        </ButtonLink>
      </Card>
    );
  }
  if (subject === 'person' || direction !== 'found' || status === 'resolved' || !isStaff)
    return null;
  return (
    <Card kind="label">
      <ButtonLink to={`/admin/labels/${report.id}`} variant="secondary" icon={Tag}>
        {t('label.print')}
      </ButtonLink>
    </Card>
  );
}
