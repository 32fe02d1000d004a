import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportList } from '../../features/report-list/report-list.tsx';
import { useOnlyThings } from '../../features/reports/use-offered-categories.ts';
import { ReportChooser } from './report-chooser.tsx';

export default function FoundItemsPage(): ReactNode {
  const { t } = useTranslation(['user', 'app']);
  const onlyThings = useOnlyThings();
  return (
    <>
      <PageHeader title={t('nav.found')} />
      <div className="space-y-12">
        <ReportChooser direction="found" />
        <ReportList kind="found-people" />
        <ReportList kind="found-documents" />
        {onlyThings && (
          <ReportList
            kind="items"
            filters={{ direction: 'found' }}
            title={t('app:offered.things.found')}
          />
        )}
      </div>
    </>
  );
}
