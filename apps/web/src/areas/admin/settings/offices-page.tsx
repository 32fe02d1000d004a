import type { OfficeView } from '@reunion/contracts';
import { Button, EmptyState, ErrorState, Loading, Skeleton } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { Building2, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { OfficeDialog } from '../../../features/offices/office-dialog.tsx';
import { OfficeRow } from '../../../features/offices/office-row.tsx';
import { UnplacedStock } from '../../../features/offices/unplaced-stock.tsx';
import { officesQuery } from '../../../features/offices/use-offices.ts';
import { SettingsHeader } from '../../../features/settings/settings-header.tsx';

export default function OfficesPage(): ReactNode {
  const { t } = useTranslation('offices');
  const { data: offices, error, refetch } = useQuery({ ...officesQuery, staleTime: 0 });
  const [dialog, setDialog] = useState<{ office?: OfficeView }>();
  const firstOpen = offices?.find(({ closed }) => !closed);

  function content(): ReactNode {
    if (!offices && error) return <ErrorState error={error} onRetry={refetch} />;
    if (!offices) {
      return (
        <Loading>
          <Skeleton className="h-56" />
        </Loading>
      );
    }
    if (offices.length === 0)
      return (
        <EmptyState icon={Building2} title={t('list.empty')} description={t('list.emptyHint')} />
      );
    return (
      <div className="space-y-3">
        {firstOpen && <UnplacedStock first={firstOpen} />}
        <ul className="divide-y divide-line card dense:rounded-xl">
          {offices.map((office) => (
            <OfficeRow key={office.id} office={office} onEdit={() => setDialog({ office })} />
          ))}
        </ul>
        <p>
          <Link to="/customers" className="link">
            {t('list.homeOffices')}
          </Link>
        </p>
      </div>
    );
  }

  return (
    <div className="max-w-3xl">
      <SettingsHeader section="offices">
        <Button icon={Plus} onClick={() => setDialog({})}>
          {t('form.add')}
        </Button>
      </SettingsHeader>
      {content()}
      {dialog && <OfficeDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
