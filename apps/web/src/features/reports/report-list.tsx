import { EmptyState } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../shell/section.tsx';
import type { ReportFilters } from './queries.ts';
import { ReportFeed } from './report-feed.tsx';
import { type ListKind, LISTS } from './report-lists.ts';
import { LISTED_STATUSES, SUBJECT_ICONS } from './vocabulary.ts';

/** Fills whole rows of two, three and four columns. */
const PAGE_SIZE = 12;

interface ReportListProps {
  kind: ListKind;
  /** Narrows the list further. */
  filters?: ReportFilters;
}

export function ReportList({ kind, filters }: ReportListProps): ReactNode {
  const { t } = useTranslation();
  const list = LISTS[kind];
  return (
    <Section title={t(`lists.${kind}.title`)}>
      <ReportFeed
        filters={{ limit: PAGE_SIZE, ...filters, ...list, status: LISTED_STATUSES }}
        empty={<EmptyState icon={SUBJECT_ICONS[list.subject]} title={t(`lists.${kind}.empty`)} />}
      />
    </Section>
  );
}
