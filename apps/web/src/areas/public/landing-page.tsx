import { useDocumentTitle } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Hero } from '../../features/landing/hero.tsx';
import { HomeSections } from '../../features/landing/home-sections.tsx';

export default function LandingPage(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('landing.tagline'));
  return (
    <>
      <div className="page-width pt-6 pb-8 sm:py-12">
        <Hero />
      </div>
      <HomeSections />
    </>
  );
}
