import { hasRole } from '@reunion/contracts/roles';
import { type SlotName, usePortal, useViewer } from '@reunion/plugin-sdk/web';
import { type ReactNode, Suspense } from 'react';
import { plugins } from '../../plugins.ts';

/** Renders what the portal's plugins offer for one named place. */
export function Slot({ name }: { name: SlotName }): ReactNode {
  const portal = usePortal();
  // Visitors are shown what signing up would give them. Following it leads through the sign-in.
  const role = useViewer().user?.role ?? 'user';

  return plugins.map(({ id, slots }) => {
    const Content = slots?.[name];
    const offered = portal.plugins.some((on) => on.id === id && hasRole(role, on.access));
    return (
      Content &&
      offered && (
        <Suspense key={id}>
          <Content />
        </Suspense>
      )
    );
  });
}
