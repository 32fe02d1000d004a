import type { HomeSection } from '@reunion/contracts/home-sections';
import type { ReactNode } from 'react';
import { AboutText } from '../landing/about-text.tsx';
import { Benefits } from '../landing/benefits.tsx';
import { FeatureGrid } from '../landing/feature-grid.tsx';
import { Hero } from '../landing/hero.tsx';
import { HomeListHeading } from '../landing/home-list.tsx';
import { ContactSection, TeamSection } from '../landing/home-sections.tsx';
import { Invitations } from '../landing/invitations.tsx';
import { PortalVideo } from '../landing/portal-video.tsx';
import { EmergencyNumbers } from '../report-form/emergency-numbers.tsx';

export type ContentPart = HomeSection | 'hero' | 'about' | 'emergency';

const PARTS: Record<ContentPart, ReactNode> = {
  hero: <Hero />,
  // Without their reports, since an admin would get more of them than a visitor does.
  recent: <HomeListHeading name="recent" />,
  foundPeople: <HomeListHeading name="foundPeople" />,
  lost: <Invitations />,
  found: <Invitations />,
  features: <FeatureGrid />,
  benefits: <Benefits />,
  video: <PortalVideo />,
  contact: <ContactSection />,
  team: <TeamSection whole />,
  about: <AboutText />,
  emergency: <EmergencyNumbers />,
};

/** The part of the portal that is being edited. */
export function ContentPreview({ part }: { part: ContentPart }): ReactNode {
  return <div className="page-width py-10">{PARTS[part]}</div>;
}
