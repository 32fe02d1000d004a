import type { ReportView } from '@reunion/contracts';
import { hasRole } from '@reunion/contracts/roles';
import { useViewer } from '@reunion/plugin-sdk/web';
import { Loading, Skeleton } from '@reunion/ui';
import { lazy, type ReactNode, Suspense } from 'react';

const CasePanel = lazy(() => import('../cases/case-panel.tsx'));
const CaseLead = lazy(() => import('../cases/case-lead.tsx'));

/** Stands first, since staff come from an alert on a phone, where the panel is far below. */
export function LazyCaseLead({ report }: { report: ReportView }): ReactNode {
  const byStaff = hasRole(useViewer().role, 'staff');
  if (!byStaff || report.mergedIntoId || !(report.urgent || report.deathUntold)) return null;
  return (
    <Suspense>
      <CaseLead report={report} />
    </Suspense>
  );
}

/** Most readers of a report have no part in its case, and never fetch this code. */
export function LazyCasePanel({ report }: { report: ReportView }): ReactNode {
  if (!report.canEdit) return null;
  return (
    <Suspense
      fallback={
        <Loading>
          <Skeleton className="h-24" />
        </Loading>
      }
    >
      <CasePanel report={report} />
    </Suspense>
  );
}
