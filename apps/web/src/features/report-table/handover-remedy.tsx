import type { ReportView } from '@reunion/contracts';
import { isProblem } from '@reunion/plugin-sdk/web';
import { ButtonLink } from '@reunion/ui';
import type { RowFailure } from '@reunion/ui/table';
import { HandHelping } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

function HandoverLink({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <div className="mt-2">
      <ButtonLink to={`/reports/${id}/handover`} size="small" icon={HandHelping}>
        {t('reports.handOver')}
      </ButtonLink>
    </div>
  );
}

/** A found child's report closes only through the handover, so its refusal leads there. */
export function handoverRemedy({ row, error }: RowFailure<ReportView>): ReactNode {
  return isProblem(error, 'guardian_check_required') && <HandoverLink id={row.id} />;
}
