import { hasRole } from '@reunion/contracts/roles';
import { usePortal, useViewer, type WebPlugin } from '@reunion/plugin-sdk/web';
import { plugins } from '../../plugins.ts';

/** Visitors are shown what signing up would give them. Following it leads through the sign-in. */
export function useOfferedPlugins(): WebPlugin[] {
  const portal = usePortal();
  const role = useViewer().user?.role ?? 'user';
  return plugins.filter(({ id }) =>
    portal.plugins.some((on) => on.id === id && hasRole(role, on.access)),
  );
}
