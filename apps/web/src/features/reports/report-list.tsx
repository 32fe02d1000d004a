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
  const Icon = SUBJECT_ICONS[list.subject];
  return (
    <Section title={t(`lists.${kind}.title`)}>
      <ReportFeed
        filters={{
          limit: PAGE_SIZE,
          ...filters,
          ...list,
          status: filters?.status ?? LISTED_STATUSES,
        }}
        empty={
          // One line, since a search can leave several lists on a page empty.
          <p
            data-empty
            className="flex items-center gap-3 rounded-2xl border border-dashed border-accent-mist px-4 py-5 text-muted"
          >
            <Icon className="size-6 shrink-0 text-accent" strokeWidth={1.5} />
            {t(`lists.${kind}.empty`)}
          </p>
        }
      />
    </Section>
  );
}
