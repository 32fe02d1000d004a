import type { ReportView } from '@reunion/contracts';
import { useState } from 'react';

interface SeenReport {
  seen: ReportView;
  /** Call it when the person begins to fill in the form. */
  hold: () => void;
  release: () => void;
}

/** For a form that is always on the page: the report as it was when the person began on it. */
export function useSeenReport(report: ReportView): SeenReport {
  const [held, setHeld] = useState<ReportView>();
  const seen = held ?? report;
  return { seen, hold: () => setHeld(seen), release: () => setHeld(undefined) };
}
