import { MOST_ALERT_AREAS, publicPlaceDepth } from '@reunion/contracts';
import { api, usePortal } from '@reunion/plugin-sdk/web';
import {
  Button,
  ErrorNotice,
  ErrorState,
  FormSection,
  IconButton,
  Loading,
  Skeleton,
} from '@reunion/ui';
import { queryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PlaceSearch } from '../places/place-search.tsx';

const areasQuery = queryOptions({
  queryKey: ['alert-areas'],
  queryFn: () => api('GET /me/alert-areas'),
});

interface Change {
  area: string[];
  wanted: boolean;
}

/** From the list as it is now, which another device may have changed. */
async function changeAreas({ area, wanted }: Change): Promise<{ places: string[][] }> {
  const { places } = await api('GET /me/alert-areas');
  const others = places.filter((place) => JSON.stringify(place) !== JSON.stringify(area));
  return api('PUT /me/alert-areas', { body: { places: wanted ? [...others, area] : others } });
}

export function AlertAreas(): ReactNode {
  const { t } = useTranslation(['alerts', 'places']);
  const depth = publicPlaceDepth(usePortal());
  const queryClient = useQueryClient();
  const { data, error, refetch } = useQuery(areasQuery);
  const change = useMutation({
    scope: { id: 'alert-areas' },
    mutationFn: changeAreas,
    onSuccess: (areas) => queryClient.setQueryData(areasQuery.queryKey, areas),
  });
  const nameOf = (area: string[]): string =>
    area.filter(Boolean).toReversed().join(', ') || t('areas.everywhere');

  function content(): ReactNode {
    if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) {
      return (
        <Loading>
          <Skeleton className="h-40" />
        </Loading>
      );
    }
    const { places } = data;
    const hasRoom = places.length < MOST_ALERT_AREAS;
    return (
      <>
        <div aria-live="polite" aria-busy={change.isPending}>
          <p className="font-semibold">{t(places.length > 0 ? 'areas.chosen' : 'areas.none')}</p>
          <ul className="divide-y divide-line">
            {places.map((area) => (
              <li key={JSON.stringify(area)} className="flex items-center justify-between gap-3">
                <span className="min-w-0 py-2">{nameOf(area)}</span>
                <IconButton
                  icon={X}
                  label={t('areas.remove', { area: nameOf(area) })}
                  onClick={() => change.mutate({ area, wanted: false })}
                />
              </li>
            ))}
          </ul>
        </div>
        <ErrorNotice error={change.error} title={t('failed')} />
        {hasRoom && depth > 0 && (
          <PlaceSearch
            texts={t('areas.finder', { returnObjects: true })}
            onChoose={(path) => change.mutate({ area: path.slice(0, depth), wanted: true })}
          />
        )}
        {hasRoom && places.every((area) => area.length > 0) && (
          <Button variant="secondary" onClick={() => change.mutate({ area: [], wanted: true })}>
            {t('areas.addEverywhere')}
          </Button>
        )}
        {!hasRoom && <p className="text-muted">{t('areas.full', { most: MOST_ALERT_AREAS })}</p>}
      </>
    );
  }

  return (
    <FormSection title={t('areas.title')}>
      <p className="-mt-3 text-muted dense:-mt-2">{t('areas.lead')}</p>
      {content()}
    </FormSection>
  );
}
