import { useViewer } from '@reunion/plugin-sdk/web';
import { EmptyState, PageHeader, Section } from '@reunion/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { MyConversations } from '../../features/conversations/my-conversations.tsx';
import { MyMatches } from '../../features/my-matches/my-matches.tsx';
import { Slot } from '../../features/plugins/slot.tsx';
import { ReportFeed } from '../../features/report-list/report-feed.tsx';
import { ReportButtons } from '../../features/reports/report-buttons.tsx';

export default function DashboardPage(): ReactNode {
  const { t } = useTranslation('user');
  const { user, role } = useViewer();
  const name = user?.firstName || user?.lastName;
  return (
    <>
      <PageHeader title={name ? t('dashboard.hello', { name }) : t('dashboard.helloNoName')} />
      <div className="mb-10 empty:hidden">
        {/* What staff file is not theirs to claim. Its matches are on the review desk. */}
        {role === 'user' && <MyMatches />}
      </div>
      <div className="mb-10 grid grid-cols-1 gap-3 md:grid-cols-2 xl:grid-cols-3">
        <ReportButtons />
        <Slot name="user.dashboard" />
      </div>
      <div className="mb-10 empty:hidden">
        <MyConversations />
      </div>
      <Section
        title={t('dashboard.myReports')}
        aside={
          <Link to="/deleted" className="py-2.5 link">
            {t('dashboard.deleted')}
          </Link>
        }
      >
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
    </>
  );
}
