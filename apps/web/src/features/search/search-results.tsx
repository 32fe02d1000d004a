import { EmptyState } from '@reunion/ui';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Slot } from '../plugins/slot.tsx';
import type { ReportFilters } from '../reports/queries.ts';
import { ReportFeed } from '../reports/report-feed.tsx';
import { LISTED_STATUSES } from '../reports/vocabulary.ts';
import { Section } from '../shell/section.tsx';
import { holdsNumber } from './holds-number.ts';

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
            description={t(holdsNumber(filters.q) ? 'results.numberHint' : 'results.emptyHint')}
          />
        }
      />
      {filters.q && !holdsNumber(filters.q) && <Slot name="search.results" words={filters.q} />}
    </Section>
  );
}
