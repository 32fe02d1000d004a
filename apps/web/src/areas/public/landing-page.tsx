import { useDocumentTitle } from '@reunion/ui';
import { lazy, type ReactNode, startTransition, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Hero } from '../../features/landing/hero.tsx';

const LandingSections = lazy(() => import('../../features/landing/landing-sections.tsx'));

// Someone who comes back to the page is returned to their place, which must be there at once.
let paintedBefore = false;

/** Turns true in the frame after the first, so that nothing competes with the hero. */
function usePainted(): boolean {
  const [painted, setPainted] = useState(paintedBefore);
  useEffect(() => {
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        paintedBefore = true;
        startTransition(() => setPainted(true));
      });
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return painted;
}

export function LandingPage(): ReactNode {
  const { t } = useTranslation();
  useDocumentTitle(t('landing.tagline'));
  const painted = usePainted();
  // Holds the footer out of sight, so that nothing on the screen moves.
  const room = <div className="h-screen" />;
  return (
    <>
      <div className="page-width py-10 sm:py-16">
        <Hero />
      </div>
      <Suspense fallback={room}>{painted ? <LandingSections /> : room}</Suspense>
    </>
  );
}
