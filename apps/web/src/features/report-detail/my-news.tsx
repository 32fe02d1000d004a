import type { ReportView } from '@reunion/contracts';
import { useViewer } from '@reunion/plugin-sdk/web';
import { lazy, type ReactNode, Suspense } from 'react';

const MyMatches = lazy(async () => ({
  default: (await import('../my-matches/my-matches.tsx')).MyMatches,
}));
const MyConversations = lazy(async () => ({
  default: (await import('../conversations/my-conversations.tsx')).MyConversations,
}));

/** A user's matches, tips and claims on one report. Staff have the case panel for these. */
export function MyNews({ report }: { report: ReportView }): ReactNode {
  const { role } = useViewer();
  if (role !== 'user' || report.outcome === 'declines-contact') return null;

  const searching = report.mine && (report.status === 'open' || report.status === 'pending');
  return (
    <Suspense>
      {searching && <MyMatches reportId={report.id} />}
      <MyConversations reportId={report.id} />
    </Suspense>
  );
}
