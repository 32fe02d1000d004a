import type { ReportView } from '@reunion/contracts';
import type { ReactNode } from 'react';

export function CasePartners(_: { report: ReportView }): ReactNode {
  return null;
}
