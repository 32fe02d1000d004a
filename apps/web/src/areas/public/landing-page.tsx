import { useDocumentTitle } from '@reunion/ui';
import { lazy, type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Hero } from '../../features/landing/hero.tsx';

const LandingSections = lazy(() => import('../../features/landing/landing-sections.tsx'));

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('landing.tagline'));
  return (
    <>
      <div className="page-width py-10 sm:py-16">
        <Hero />
      </div>
      {/* Holds the footer out of sight, so that nothing on the screen moves. */}
      <Suspense fallback={<div className="h-screen" />}>
        <LandingSections />
      </Suspense>
    </>
  );
}
