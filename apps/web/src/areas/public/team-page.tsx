import { usePortal } from '@reunion/plugin-sdk/web';
import { ButtonLink, EmptyState, PageHeader } from '@reunion/ui';
import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TeamGrid } from '../../features/landing/team-grid.tsx';

export default function TeamPage(): ReactNode {
  const { t } = useTranslation(['pages', 'app', 'landing']);
  const { name, team } = usePortal();
  return (
    <div className="page-width py-8 sm:py-12">
      <PageHeader title={t('app:nav.team')} lead={t('team.lead', { portal: name })} />
      {team.length > 0 ? (
        <TeamGrid members={team} heading="h2" />
      ) : (
        <EmptyState icon={UsersRound} title={t('team.empty')} description={t('team.emptyHint')}>
          <ButtonLink to="/contact">{t('landing:contact.title')}</ButtonLink>
        </EmptyState>
      )}
    </div>
  );
}
