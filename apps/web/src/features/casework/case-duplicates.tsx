import type { ReportView } from '@reunion/contracts';
import { Badge, ErrorNotice, PagedList } from '@reunion/ui';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Likeness } from '../reports/likeness.tsx';
import { BandBadge } from './band-badge.tsx';
import { Candidate } from './candidate.tsx';
import { Fold } from './fold.tsx';
import { isActive } from './is-active.ts';
import { MergeReview } from './merge-review.tsx';
import { duplicatesQuery, itemsOf, mergedQuery } from './queries.ts';
import { ReportSearch } from './report-search.tsx';
import { ReportSheet } from './report-sheet.tsx';
import { UnmergeButton } from './unmerge-button.tsx';

export function CaseDuplicates({ report }: { report: ReportView }): ReactNode {
  const { t } = useTranslation('casework');
  const active = isActive(report);
  const query = useInfiniteQuery({ ...duplicatesQuery(report.id), enabled: active });
  const mergedIn = useQuery(mergedQuery(report.id));
  const likely = active ? itemsOf(query.data) : [];
  const merged = mergedIn.data?.items ?? [];
  if (!active && merged.length === 0 && !mergedIn.error) return null;

  return (
    <Fold title={t('merge.title')} badge={likely.length + merged.length}>
      <ErrorNotice error={mergedIn.error} />
      {merged.length > 0 && (
        <ul className="space-y-2">
          {merged.map((other) => (
            <Candidate
              key={other.id}
              report={other}
              badge={<Badge tone="neutral">{t('merge.merged')}</Badge>}
            >
              <ReportSheet reports={[report, other]} />
              <UnmergeButton report={other} />
            </Candidate>
          ))}
        </ul>
      )}
      {active && (
        <>
          <PagedList
            query={query}
            moreLabel={t('more')}
            empty={<p className="text-muted">{t('merge.empty')}</p>}
          >
            {() => (
              <ul className="space-y-2">
                {likely.map((duplicate) => (
                  <Candidate
                    key={duplicate.report.id}
                    report={duplicate.report}
                    badge={<BandBadge band={duplicate.band} />}
                  >
                    <Likeness likeness={duplicate} badge={false} />
                    <MergeReview own={report} other={duplicate.report} />
                  </Candidate>
                ))}
              </ul>
            )}
          </PagedList>
          <ReportSearch label={t('merge.byHand')} report={report} direction={report.direction}>
            {(other) => <MergeReview own={report} other={other} />}
          </ReportSearch>
        </>
      )}
    </Fold>
  );
}
