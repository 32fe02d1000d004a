import type { ReportView } from '@reunion/contracts';
import { PagedList } from '@reunion/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../decisions/decision.ts';
import { Likeness } from '../reports/likeness.tsx';
import { BandBadge } from './band-badge.tsx';
import { Candidate } from './candidate.tsx';
import { Fold } from './fold.tsx';
import { isActive } from './is-active.ts';
import { PairReview } from './pair-review.tsx';
import { itemsOf, matchesQuery } from './queries.ts';
import { ReportSearch } from './report-search.tsx';
import { VerdictLine } from './verdict-line.tsx';

interface CaseMatchesProps {
  report: ReportView;
  startsOpen?: boolean;
}

export function CaseMatches({ report, startsOpen }: CaseMatchesProps): ReactNode {
  const { t } = useTranslation('casework');
  const query = useInfiniteQuery(matchesQuery(report.id));
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const matches = itemsOf(query.data);
  const paired = matches.some(({ state }) => state === 'confirmed');
  // A paired found report has its next step, the handover, at the head of the panel.
  const settled = !isActive(report) || (paired && report.direction === 'found');
  const due = !settled && matches.some(({ band }) => band !== 'weak');

  return (
    <Fold title={t('matches.title')} badge={matches.length} due={startsOpen || due}>
      <VerdictLine verdict={verdict} onUndone={setVerdict} />
      <PagedList
        query={query}
        moreLabel={t('more')}
        empty={<p className="text-muted">{t('matches.empty')}</p>}
      >
        {() => (
          <ul className="space-y-2">
            {matches.map(
              (match, position) =>
                match.report && (
                  <Candidate
                    key={match.id}
                    report={match.report}
                    badge={
                      <BandBadge band={match.state === 'confirmed' ? match.state : match.band} />
                    }
                    startsOpen={(startsOpen || due) && position === 0}
                  >
                    <Likeness likeness={match} badge={false} />
                    <PairReview
                      own={report}
                      other={match.report}
                      match={match}
                      onDecided={setVerdict}
                    />
                  </Candidate>
                ),
            )}
          </ul>
        )}
      </PagedList>
      {isActive(report) && !paired && (
        <ReportSearch
          label={t('matches.byHand')}
          report={report}
          direction={report.direction === 'lost' ? 'found' : 'lost'}
        >
          {(other) => <PairReview own={report} other={other} onDecided={setVerdict} />}
        </ReportSearch>
      )}
    </Fold>
  );
}
