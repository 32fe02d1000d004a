import { usePortal } from '@reunion/plugin-sdk/web';
import { Section } from '@reunion/ui';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReportFilters } from '../reports/queries.ts';
import { useOnlyThings } from '../reports/use-offered-categories.ts';
import { LISTED_STATUSES, SUBJECT_ICONS } from '../reports/vocabulary.ts';
import { ReportFeed } from './report-feed.tsx';
import { type ListKind, LISTS } from './report-lists.ts';

/** Fills whole rows of two, three and four columns. */
const PAGE_SIZE = 12;

interface ReportListProps {
  kind: ListKind;
  /** Narrows the list further. */
  filters?: ReportFilters;
  /** Replaces the list's own. */
  title?: string;
}

export function ReportList({ kind, filters, title }: ReportListProps): ReactNode {
  const { t } = useTranslation();
  const list = LISTS[kind];
  const Icon = SUBJECT_ICONS[list.subject];
  const { subjects } = usePortal();
  // Items are "other" only beside people and documents.
  const texts = useOnlyThings() ? 'offered.things' : (`lists.${kind}` as const);
  if (!subjects.includes(list.subject)) return null;

  return (
    <Section title={title ?? t(`${texts}.title`)}>
      <ReportFeed
        filters={{
          limit: PAGE_SIZE,
          ...filters,
          ...list,
          status: filters?.status ?? LISTED_STATUSES,
        }}
        empty={
          // One line, since several lists on a page can be empty.
          <p className="flex items-center gap-3 rounded-2xl border border-dashed border-accent-mist px-4 py-5 text-muted">
            <Icon className="size-6 shrink-0 text-accent" strokeWidth={1.5} />
            {t(`${texts}.empty`)}
          </p>
        }
      />
    </Section>
  );
}
