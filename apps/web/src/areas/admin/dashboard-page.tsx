import { EmptyState, PageHeader } from '@reunion/ui';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../../features/plugins/slot.tsx';
import { ReportTable } from '../../features/report-table/report-table.tsx';
import { ReportButtons } from '../../features/reports/report-buttons.tsx';
import { Section } from '../../features/shell/section.tsx';

export default function AdminDashboardPage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <>
      <PageHeader title={t('dashboard.title')} />
      <div className="mb-8 grid grid-cols-1 gap-3 md:grid-cols-3">
        <Slot name="admin.dashboard" />
        <ReportButtons />
      </div>
      <Section title={t('dashboard.review')}>
        <ReportTable
          label={t('dashboard.review')}
          filters={{ status: ['pending'] }}
          empty={
            <EmptyState
              icon={CheckCheck}
              title={t('dashboard.empty')}
              description={t('dashboard.emptyHint')}
            />
          }
        />
      </Section>
    </>
  );
}
