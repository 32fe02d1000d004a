import { TextField } from '@reunion/ui';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useUrlFilters } from './url-filters.ts';

/** Folded away until wanted, so that a phone shows reports on its first screen. */
export function DateAndPlaceFilters(): ReactNode {
  const { t } = useTranslation();
  const { setFilter } = useUrlFilters();
  const [params] = useSearchParams();
  const [open, setOpen] = useState(['from', 'to', 'place'].some((name) => params.has(name)));

  return (
    <details
      open={open}
      className="group"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="flex min-h-11 w-fit cursor-pointer list-none items-center gap-1.5 rounded-lg font-semibold text-accent [&::-webkit-details-marker]:hidden">
        {t('browse.narrow')}
        <ChevronDown className="size-5 group-open:rotate-180" />
      </summary>
      {open && (
        <div className="mt-1 grid grid-cols-1 items-start gap-5 card p-4 sm:p-6 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] lg:gap-10">
          <div className="grid grid-cols-2 gap-3">
            {(['from', 'to'] as const).map((name) => (
              <TextField
                key={name}
                name={name}
                type="date"
                label={t(`browse.${name}`)}
                value={params.get(name) ?? ''}
                onChange={({ target }) => setFilter(name, target.value)}
              />
            ))}
          </div>
        </div>
      )}
    </details>
  );
}
