import { EmptyState, Section } from '@reunion/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../plugins/slot.tsx';
import { containsDocumentNumber } from '../report-list/document-number.ts';
import { ReportFeed } from '../report-list/report-feed.tsx';
import type { ReportFilters } from '../reports/queries.ts';
import { LISTED_STATUSES } from '../reports/vocabulary.ts';

/** One list of all kinds, so that the closest report is the first and a number costs one try. */
export function SearchResults({ filters }: { filters: ReportFilters }): ReactNode {
  const { t } = useTranslation('search');
  return (
    <Section title={t('results.title')}>
      <ReportFeed
        filters={{ ...filters, status: filters.status ?? LISTED_STATUSES }}
        empty={
          <EmptyState
            icon={SearchX}
            title={t('results.empty')}
            description={t(
              containsDocumentNumber(filters.q) ? 'results.numberHint' : 'results.emptyHint',
            )}
          />
        }
      />
      {filters.q && !containsDocumentNumber(filters.q) && (
        <Slot name="search.results" words={filters.q} />
      )}
    </Section>
  );
}
