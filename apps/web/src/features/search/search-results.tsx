import type { ReportView } from '@reunion/contracts';
import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../plugins/slot.tsx';
import { containsDocumentNumber } from '../report-list/document-number.ts';
import { ReportGrid } from '../report-list/report-card.tsx';
import { ReportFeed } from '../report-list/report-feed.tsx';
import type { ReportFilters } from '../reports/queries.ts';
import { LISTED_STATUSES } from '../reports/vocabulary.ts';
import { NoResult } from './no-result.tsx';

interface SearchResultsProps {
  filters: ReportFilters;
  /** What the person can do when no report has every word. */
  nextSteps: ReactNode;
}

/** One list of all kinds, so that the closest report is the first and a number costs one try. */
export function SearchResults({ filters, nextSteps }: SearchResultsProps): ReactNode {
  const { t } = useTranslation('search');
  const isNumber = containsDocumentNumber(filters.q);
  const hint = t(
    isNumber ? 'results.numberHint' : filters.q ? 'results.emptyHint' : 'results.filterHint',
  );

  function layOut(reports: ReportView[]): ReactNode {
    const full = reports.filter(({ near }) => !near);
    const near = reports.filter((report) => report.near);
    return (
      <>
        {full.length > 0 ? (
          <ReportGrid reports={full} />
        ) : (
          <NoResult
            title={t('results.onlyNear')}
            hint={isNumber ? hint : t('results.onlyNearHint')}
          >
            {nextSteps}
          </NoResult>
        )}
        {near.length > 0 && (
          <Section title={t('results.near')}>
            <p className="-mt-3 mb-4 text-muted">{t('results.nearHint')}</p>
            <ReportGrid reports={near} />
          </Section>
        )}
      </>
    );
  }

  return (
    <Section title={t('results.title')}>
      <ReportFeed
        filters={{ ...filters, status: filters.status ?? LISTED_STATUSES }}
        empty={
          <NoResult title={t('results.empty')} hint={hint}>
            {nextSteps}
          </NoResult>
        }
      >
        {layOut}
      </ReportFeed>
      {filters.q && !isNumber && <Slot name="search.results" words={filters.q} />}
    </Section>
  );
}
