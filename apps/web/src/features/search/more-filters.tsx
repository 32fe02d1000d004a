import type { CategoryDefinition } from '@reunion/contracts';
import { joinPlace, splitPlace } from '@reunion/contracts/place-filter';
import { useViewer } from '@reunion/plugin-sdk/web';
import { classes, Loading, Skeleton } from '@reunion/ui';
import { ChevronDown } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebouncedFilter } from '../report-list/use-debounced-filter.ts';
import { TypedFilter } from './filter-fields.tsx';
import { filterableProperties, PropertyFilter } from './property-filter.tsx';

const PlacePicker = lazy(async () => ({
  default: (await import('../places/place-picker.tsx')).PlacePicker,
}));

function PlaceFilter(): ReactNode {
  const [place, setPlace] = useDebouncedFilter('place');
  return <PlacePicker value={splitPlace(place)} onChange={(path) => setPlace(joinPlace(path))} />;
}

interface MoreFiltersProps {
  /** Its properties are offered too. */
  category: CategoryDefinition | undefined;
  /** Further filters. */
  children?: ReactNode;
}

/**
 * Folded away until wanted, so that a phone shows reports on its first screen. In a row that
 * wraps, the panel takes a line of its own.
 */
export function MoreFilters({ category, children }: MoreFiltersProps): ReactNode {
  const { t } = useTranslation(['search', 'app']);
  const [open, setOpen] = useState(false);
  const properties = filterableProperties(category, useViewer().role);

  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        className="flex min-h-11 items-center gap-1.5 rounded-lg font-semibold text-accent dense:min-h-8 dense:px-1"
        onClick={() => setOpen(!open)}
      >
        {t(properties.length > 0 ? 'narrowMore' : 'app:browse.narrow')}
        <ChevronDown className={classes('size-5', open && 'rotate-180')} />
      </button>
      {open && (
        <div className="grid basis-full grid-cols-1 items-start gap-5 card p-4 sm:p-6 lg:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] lg:gap-10 dense:rounded-xl dense:p-4">
          <div className="grid grid-cols-2 gap-3">
            <TypedFilter type="date" name="from" label={t('app:browse.from')} />
            <TypedFilter type="date" name="to" label={t('app:browse.to')} />
            {properties.map((property) => (
              <PropertyFilter key={`${category?.key}.${property.key}`} property={property} />
            ))}
            {children}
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
    </>
  );
}
