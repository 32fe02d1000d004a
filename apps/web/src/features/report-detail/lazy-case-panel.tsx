import type { ReportView } from '@reunion/contracts';
import { Loading, Skeleton } from '@reunion/ui';
import { lazy, type ReactNode, Suspense } from 'react';

const CasePanel = lazy(() => import('../cases/case-panel.tsx'));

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
