import { EmptyState, useDocumentTitle } from '@reunion/ui';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Hero } from '../../features/landing/hero.tsx';
import { HowItWorks } from '../../features/landing/how-it-works.tsx';
import { Invitations } from '../../features/landing/invitations.tsx';
import { ReportFeed } from '../../features/reports/report-feed.tsx';
import { LISTED_STATUSES } from '../../features/reports/vocabulary.ts';
import { Section } from '../../features/shell/section.tsx';

export default function LandingPage(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('landing.tagline'));
  return (
    <div className="page-width space-y-14 py-10 sm:space-y-20 sm:py-16">
      <Hero />
      <Section
        title={t('landing.recent')}
        aside={
          <Link to="/products" className="py-2.5 link">
            {t('landing.seeAll')}
          </Link>
        }
      >
        <ReportFeed
          filters={{ status: LISTED_STATUSES, limit: 4 }}
          paged={false}
          empty={
            <EmptyState
              icon={Inbox}
              title={t('landing.empty')}
              description={t('landing.emptyHint')}
            />
          }
        />
      </Section>
      <HowItWorks />
      <Invitations />
    </div>
  );
}
