import type { Outcome, ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { ButtonLink, Notice, useReportWording } from '@reunion/ui';
import { HandHelping } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface HandoverFirstProps {
  report: ReportView;
  /** Those that the server offers for it. */
  outcomes: Outcome[];
}

/** Says why "Reunited" is not on offer for a person, and leads staff to where it is. */
export function HandoverFirst({ report, outcomes }: HandoverFirstProps): ReactNode {
  const { t } = useTranslation('decisions');
  const { title } = useReportWording();
  const byStaff = hasRole(useViewer().role, 'staff');
  if (report.deathUntold || report.condition === 'deceased') return null;
  if (report.subject !== 'person' || outcomes.length === 0 || outcomes.includes('reunited'))
    return null;

  return (
    <Notice title={title(report)}>
      <p>{t(byStaff ? 'handoverFirst.staff' : 'handoverFirst.others')}</p>
      {byStaff && (
        <ButtonLink to={`/reports/${report.id}/handover`} size="small" icon={HandHelping}>
          {t('handoverFirst.start')}
        </ButtonLink>
      )}
    </Notice>
  );
}
