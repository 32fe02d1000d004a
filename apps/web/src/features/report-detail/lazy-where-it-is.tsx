import type { ReportView } from '@reunion/contracts';
import { lazy, type ReactNode, Suspense } from 'react';

const WhereItIs = lazy(() => import('../casework/where-it-is.tsx'));

/** Only staff are given `dueOn`, and only of what is in stock, so nobody else fetches this code. */
export function LazyWhereItIs({ report }: { report: ReportView }): ReactNode {
  if (!report.dueOn) return null;
  return (
    <Suspense>
      <WhereItIs report={report} />
    </Suspense>
  );
}
