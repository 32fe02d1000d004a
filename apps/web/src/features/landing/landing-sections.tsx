import { usePortal } from '@reunion/plugin-sdk/web';
import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ContactPanel } from '../contact/contact-panel.tsx';
import { Benefits } from './benefits.tsx';
import { FeatureGrid } from './feature-grid.tsx';
import { FoundPeople } from './found-people.tsx';
import { Invitations } from './invitations.tsx';
import { PortalVideo } from './portal-video.tsx';
import { TeamGrid } from './team-grid.tsx';

/** One row of a wide screen. The team's own page has everyone. */
const MEMBERS_SHOWN = 4;

/** All that is below the hero. */
export default function LandingSections(): ReactNode {
  const { t } = useTranslation(['landing', 'app']);
  const { team, subjects } = usePortal();
  return (
    <>
      <div className="page-width pb-14 sm:pb-20">
        <FeatureGrid />
      </div>
      <Benefits />
      <div className="page-width space-y-14 py-14 sm:space-y-20 sm:py-20">
        <div className="space-y-5">
          <Invitations />
          <PortalVideo />
        </div>
        {subjects.includes('person') && <FoundPeople />}
        <Section title={t('contact.title')}>
          <ContactPanel />
        </Section>
        {team.length > 0 && (
          <Section title={t('app:nav.team')}>
            <TeamGrid members={team.slice(0, MEMBERS_SHOWN)} heading="h3" />
          </Section>
        )}
      </div>
    </>
  );
}
