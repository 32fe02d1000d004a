import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode, Suspense } from 'react';

const HandIn = lazy(() => import('./hand-in.tsx'));

/** For a finder, until staff have the thing. Nobody else loads it. */
export function WhereToHandIn({ report }: { report: ReportView }): ReactNode {
  const { role } = useViewer();
  const { direction, subject, status, canEdit, takenOver } = report;
  const isFinder =
    canEdit && !hasRole(role, 'staff') && direction === 'found' && subject !== 'person';
  const stillHasIt = !takenOver && (status === 'open' || status === 'pending');
  return (
    isFinder &&
    stillHasIt && (
      <Suspense>
        <HandIn />
      </Suspense>
    )
  );
}
