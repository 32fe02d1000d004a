import type { ReportView } from '@reunion/contracts';
import { ButtonLink } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CaseMatches } from '../casework/case-matches.tsx';
import { matchesQuery } from '../casework/queries.ts';

/** Matching takes a moment, and the caller is waiting. After half a minute they have hung up. */
const EAGER = { times: 30, everyMs: 1000 };
const THEN_EVERY_MS = 30_000;

function takeFocus(area: HTMLElement | null): void {
  requestAnimationFrame(() => area?.focus());
}

export function LoggedEnquiry({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation(['enquiries', 'casework', 'decisions', 'matches']);
  // Keeps fresh the list that `CaseMatches` shows.
  useInfiniteQuery({
    ...matchesQuery(report.id),
    refetchInterval: ({ state }) =>
      state.dataUpdateCount + state.errorUpdateCount < EAGER.times ? EAGER.everyMs : THEN_EVERY_MS,
  });

  return (
    <div className="space-y-3">
      <div ref={takeFocus} tabIndex={-1} className="rounded-xl bg-accent-soft p-4 text-center">
        <p>{t('readOut')}</p>
        <p className="font-mono text-3xl font-bold text-accent-deep select-all">
          {report.reference}
        </p>
        <p className="text-sm text-muted">
          {t(report.audience === 'staff' ? 'privateHint' : 'publicHint')}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <ButtonLink to="/admin/enquiry" icon={ArrowRight}>
          {t('next')}
        </ButtonLink>
        <ButtonLink to={`/reports/${report.id}`} variant="quiet">
          {t('open')}
        </ButtonLink>
      </div>
      <p className="text-muted">{t('matching')}</p>
      <div className="card dense:rounded-xl">
        <CaseMatches report={report} startsOpen />
      </div>
    </div>
  );
}
