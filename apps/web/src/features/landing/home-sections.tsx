import type { HomeSection } from '@reunion/contracts/home-sections';
import { usePortal } from '@reunion/plugin-sdk/web';
import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { ContactPanel } from '../contact/contact-panel.tsx';
import { DIRECTIONS } from '../reports/vocabulary.ts';
import { Benefits } from './benefits.tsx';
import { FeatureGrid } from './feature-grid.tsx';
import { HomeList } from './home-list.tsx';
import { Invitations } from './invitations.tsx';
import { PortalVideo } from './portal-video.tsx';
import { SectionLead } from './section-lead.tsx';
import { TeamGrid } from './team-grid.tsx';
import { useSectionWords } from './use-section-words.ts';

/** One row of a wide screen. The team's own page has everyone. */
const MEMBERS_SHOWN = 4;
const STACK = 'page-width space-y-12 empty:hidden sm:space-y-16';

export function ContactSection(): ReactNode {
  const { title, text } = useSectionWords('contact');
  return (
    <Section title={title}>
      <ContactPanel lead={text} />
    </Section>
  );
}

export function TeamSection({ whole }: { whole?: boolean }): ReactNode {
  const { title, text } = useSectionWords('team');
  const { team } = usePortal();
  return (
    team.length > 0 && (
      <Section title={title}>
        <SectionLead text={text} />
        <TeamGrid members={whole ? team : team.slice(0, MEMBERS_SHOWN)} heading="h3" />
      </Section>
    )
  );
}

/** All that is below the search and the two buttons. */
export function HomeSections(): ReactNode {
  const { home, subjects } = usePortal();
  const shows = (section: HomeSection): boolean => !home.hidden.includes(section);
  return (
    <div className="flex flex-col gap-12 pb-14 sm:gap-16 sm:pb-20">
      <div className={STACK}>
        {shows('recent') && <HomeList name="recent" />}
        {shows('foundPeople') && subjects.includes('person') && <HomeList name="foundPeople" />}
        <Invitations directions={DIRECTIONS.filter(shows)} />
        {shows('features') && <FeatureGrid />}
      </div>
      {shows('benefits') && <Benefits />}
      <div className={STACK}>
        {shows('video') && <PortalVideo />}
        {shows('contact') && <ContactSection />}
        {shows('team') && <TeamSection />}
      </div>
    </div>
  );
}
