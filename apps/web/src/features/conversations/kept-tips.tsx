import { lazy, type ReactNode, Suspense } from 'react';
import { useTipLinks } from '../drafts/tip-links.ts';

const KeptTipList = lazy(() => import('./kept-tip-list.tsx'));

/** The way back to the tips on a report that were sent from this browser without an account. */
export function KeptTips({ reportId }: { reportId: string }): ReactNode {
  const links = useTipLinks().filter((link) => link.reportId === reportId);
  if (links.length === 0) return null;
  return (
    <Suspense>
      <KeptTipList links={links} />
    </Suspense>
  );
}
