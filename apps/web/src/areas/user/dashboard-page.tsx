import { useViewer } from '@reunion/plugin-sdk/web';
import { EmptyState, PageHeader } from '@reunion/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../../features/plugins/slot.tsx';
import { MyMessages } from '../../features/profile/my-messages.tsx';
import { ReportButtons } from '../../features/reports/report-buttons.tsx';
import { ReportFeed } from '../../features/reports/report-feed.tsx';
import { Section } from '../../features/shell/section.tsx';

export default function DashboardPage(): ReactNode {
  const { t } = useTranslation('user');
  const { user } = useViewer();
  return (
    <>
      <PageHeader title={t('dashboard.hello', { name: user?.firstName ?? '' })} />
      <div className="mb-10 grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
        <ReportButtons />
        <Slot name="user.dashboard" />
      </div>
      <Section title={t('dashboard.myReports')}>
        <ReportFeed
          filters={{ mine: 'true' }}
          empty={
            <EmptyState
              icon={Inbox}
              title={t('dashboard.empty')}
              description={t('dashboard.emptyHint')}
            />
          }
        />
      </Section>
      <div className="mt-12">
        <MyMessages />
      </div>
    </>
  );
}
