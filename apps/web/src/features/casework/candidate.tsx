import type { ReportView } from '@reunion/contracts';
import { useReportWording } from '@reunion/ui';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CaseBadges } from '../reports/report-badges.tsx';
import { ReportThumbnail } from './report-thumbnail.tsx';

interface CandidateProps {
  report: ReportView;
  badge?: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Another report in one line, which opens to a comparison. */
export function Candidate({ report, badge, startsOpen, children }: CandidateProps): ReactNode {
  const { title, when } = useReportWording();
  const [open, setOpen] = useState(Boolean(startsOpen));
  return (
    <li className="rounded-xl border border-line">
      <button
        type="button"
        aria-expanded={open}
        className="group flex w-full items-center gap-3 rounded-xl p-2 text-left hover:bg-paper"
        onClick={() => setOpen(!open)}
      >
        <ReportThumbnail report={report} />
        <span className="min-w-0 flex-1 wrap-anywhere">
          <span className="mr-2 font-semibold">{title(report)}</span> {badge}{' '}
          <CaseBadges report={report} />
          <span className="block text-sm text-muted">
            <span className="font-mono">{report.reference}</span> · {when(report)}
          </span>
        </span>
        <ChevronDown className="size-4 shrink-0 text-edge group-aria-expanded:rotate-180" />
      </button>
      {open && <div className="space-y-3 border-t border-line p-3">{children}</div>}
    </li>
  );
}
