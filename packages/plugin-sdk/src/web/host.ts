import type { ReportView } from '@reunion/contracts';
import { type ComponentType, createContext, use } from 'react';

export interface QuickReportProps {
  /** The report before this one, whose category, place, office and shelf the form starts with. */
  after?: Pick<ReportView, 'category' | 'place' | 'keptAt'> & Partial<Pick<ReportView, 'officeId'>>;
  onSent: (report: ReportView) => void;
}

/** Parts of the host's own screens, lent to plugins' pages. */
export interface Host {
  ReportGrid: ComponentType<{ reports: ReportView[] }>;
  /** A short form in which staff file a found item or document. */
  QuickReport: ComponentType<QuickReportProps>;
  /** For staff: what is inside a found item, and the way to add a document to that. */
  Contents: ComponentType<{ reportId: string }>;
}

export const HostContext = createContext<Host | undefined>(undefined);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('useHost works only in a plugin’s page.');
  return host;
}
