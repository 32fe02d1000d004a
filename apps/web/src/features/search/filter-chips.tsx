import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useUrlFilters } from '../report-list/url-filters.ts';
import type { ReportFilters } from '../reports/queries.ts';
import { useFilterWording } from './use-filter-wording.ts';

/** The filters that are set, each a button that removes it. `children` follow the last. */
export function FilterChips({
  filters,
  children,
}: {
  filters: ReportFilters;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('search');
  const { setFilter } = useUrlFilters();
  const chips = useFilterWording(filters);
  if (chips.length === 0) return null;

  return (
    <div className="flex min-w-0 basis-full flex-wrap items-center gap-2">
      {chips.map(({ name, text }) => (
        <button
          key={name}
          type="button"
          aria-label={t('remove', { filter: text })}
          className="flex min-h-11 max-w-full items-center gap-1.5 rounded-full bg-accent-soft pr-3 pl-4 text-sm font-semibold text-accent hover:bg-accent-mist dense:min-h-7"
          onClick={() => setFilter(name, '')}
        >
          <span className="truncate">{text}</span>
          <X className="size-4 shrink-0" />
        </button>
      ))}
      {children}
    </div>
  );
}
