import { PageHeader } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReportList } from '../../features/report-list/report-list.tsx';
import { useOnlyThings } from '../../features/reports/use-offered-categories.ts';
import { ReportChooser } from './report-chooser.tsx';

export default function ReportHomePage(): ReactNode {
  const { t } = useTranslation(['user', 'app']);
  const onlyThings = useOnlyThings();
  return (
    <>
      <PageHeader title={t('nav.lost')} />
      <div className="space-y-12">
        <ReportChooser direction="lost" />
        <ReportList kind="lost-documents" />
        <ReportList kind="missing-people" />
        {onlyThings && (
          <ReportList
            kind="items"
            filters={{ direction: 'lost' }}
            title={t('app:offered.things.lost')}
          />
        )}
      </div>
    </>
  );
}
