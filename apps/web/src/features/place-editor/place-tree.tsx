import { api, usePortal } from '@reunion/plugin-sdk/web';
import { ErrorState, FormSection, Loading, Skeleton, useLabelText } from '@reunion/ui';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { AddPlacesForm } from './add-places-form.tsx';
import { PlaceLink, PlaceRow } from './place-row.tsx';

function Trail({ parent }: { parent: string[] }): ReactNode {
  const { t } = useTranslation('place-editor');
  return (
    <nav aria-label={t('tree.trail')}>
      <ol className="flex flex-wrap items-center gap-x-1">
        {[t('tree.all'), ...parent].map((name, depth) => (
          <li key={depth} className="flex min-w-0 items-center gap-1 wrap-anywhere">
            {depth > 0 && <ChevronRight className="size-4 shrink-0 text-muted" />}
            {depth < parent.length ? (
              <PlaceLink path={parent.slice(0, depth)}>{name}</PlaceLink>
            ) : (
              <span aria-current="location" className="font-semibold">
                {name}
              </span>
            )}
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** One level at a time. The place that is open is in the address, so Back goes up. */
export function PlaceTree(): ReactNode {
  const { t } = useTranslation('place-editor');
  const labelText = useLabelText();
  const { placeLevels } = usePortal();
  const opened = useSearchParams()[0].get('in')?.split('/') ?? [];
  const parent = opened.filter(Boolean).slice(0, placeLevels.length - 1);
  const [level = '', below] = placeLevels.slice(parent.length).map(labelText);
  const { data, error, refetch } = useQuery({
    queryKey: ['places', 'editor', parent],
    queryFn: () => api('GET /tenant/places', { query: { parent: parent.join('/') } }),
  });

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) {
      return (
        <Loading>
          <Skeleton className="h-24" />
        </Loading>
      );
    }
    if (data.items.length === 0) {
      return <p className="rounded-lg bg-sand p-4 text-muted">{t('tree.empty')}</p>;
    }
    return (
      <ul aria-label={level} className="divide-y divide-line border-y border-line">
        {data.items.map((place) => (
          <PlaceRow key={place.name} parent={parent} place={place} below={below} />
        ))}
      </ul>
    );
  }

  return (
    <FormSection title={t('tree.title')}>
      {parent.length > 0 && <Trail parent={parent} />}
      {content()}
      <AddPlacesForm key={parent.join('/')} parent={parent} level={level} />
    </FormSection>
  );
}
