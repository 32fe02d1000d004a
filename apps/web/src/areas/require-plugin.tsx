import { type Host, HostContext, usePortal } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode } from 'react';
import { RequireRole } from '../features/accounts/guards.tsx';

const host: Host = {
  ReportGrid: lazy(async () => ({
    default: (await import('../features/report-list/report-card.tsx')).ReportGrid,
  })),
  QuickReport: lazy(() => import('../features/report-form/quick-report.tsx')),
  Contents: lazy(() => import('../features/casework/contents.tsx')),
};

export function RequirePlugin({ id, otherwise }: { id: string; otherwise: ReactNode }): ReactNode {
  const plugin = usePortal().plugins.find((on) => on.id === id);
  if (!plugin) return otherwise;
  return (
    <HostContext value={host}>
      <RequireRole atLeast={plugin.access} />
    </HostContext>
  );
}
