import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { ContactWays } from '../contact/contact-panel.tsx';
import { AboutText } from '../landing/about-text.tsx';
import { Hero } from '../landing/hero.tsx';
import { PortalVideo } from '../landing/portal-video.tsx';
import { TeamGrid } from '../landing/team-grid.tsx';
import { EmergencyNumbers } from '../report-form/emergency-numbers.tsx';

export type ContentPart = 'hero' | 'about' | 'video' | 'team' | 'contact' | 'emergency';

/** The part of the portal that is being edited. */
export function ContentPreview({ part }: { part: ContentPart }): ReactNode {
  const { team } = usePortal();
  const parts = {
    hero: <Hero />,
    about: <AboutText />,
    video: <PortalVideo />,
    team: <TeamGrid members={team} heading="h2" />,
    contact: <ContactWays />,
    emergency: <EmergencyNumbers />,
  };
  return <div className="page-width py-10">{parts[part]}</div>;
}
