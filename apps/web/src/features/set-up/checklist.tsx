import { usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode, Suspense } from 'react';

const SetUpSteps = lazy(() => import('./set-up-steps.tsx'));

/** For admins, until one of them dismisses it. Nobody else fetches its code. */
export function SetUpChecklist(): ReactNode {
  const { role } = useViewer();
  const { setUpHidden } = usePortal();
  if (role !== 'admin' || setUpHidden) return null;
  return (
    <Suspense>
      <SetUpSteps />
    </Suspense>
  );
}
