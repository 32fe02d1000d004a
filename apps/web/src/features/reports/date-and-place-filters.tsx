import { Loading, Skeleton, TextField } from '@reunion/ui';
import { ChevronDown } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { useTypedFilter } from './use-typed-filter.ts';

const PlacePicker = lazy(async () => ({
  default: (await import('../places/place-picker.tsx')).PlacePicker,
}));

function DateFilter({ name }: { name: 'from' | 'to' }): ReactNode {
  const { t } = useTranslation();
  const [date, setDate] = useTypedFilter(name);
  return (
    <TextField
      name={name}
      type="date"
      label={t(`browse.${name}`)}
      value={date}
      onChange={({ target }) => setDate(target.value)}
    />
  );
}

function PlaceFilter(): ReactNode {
  const [place, setPlace] = useTypedFilter('place');
  return (
    <PlacePicker
      value={place.split('/')}
      onChange={(path) => setPlace(path.join('/').replace(/\/+$/, ''))}
    />
  );
}

/** Folded away until wanted, so that a phone shows reports on its first screen. */
export function DateAndPlaceFilters(): ReactNode {
  const { t } = useTranslation();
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
            <DateFilter name="from" />
            <DateFilter name="to" />
          </div>
          <Suspense
            fallback={
              <Loading>
                <Skeleton className="h-40" />
              </Loading>
            }
          >
            <PlaceFilter />
          </Suspense>
        </div>
      )}
    </details>
  );
}
