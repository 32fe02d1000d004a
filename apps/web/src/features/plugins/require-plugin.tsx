import { usePortal } from '@reunion/plugin-sdk/web';
import type { ReactNode } from 'react';
import { RequireRole } from '../accounts/guards.tsx';

export function RequirePlugin({ id, otherwise }: { id: string; otherwise: ReactNode }): ReactNode {
  const plugin = usePortal().plugins.find((on) => on.id === id);
  return plugin ? <RequireRole atLeast={plugin.access} /> : otherwise;
}
