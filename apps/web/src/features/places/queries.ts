import { api } from '@reunion/plugin-sdk/web';
import { queryOptions } from '@tanstack/react-query';
import { orKept } from '../offline/or-kept.ts';
import { keptPlacesIn, keptPlacesLike } from './kept-places.ts';

// Suggestions are a help, not a need: a failure should show at once, and not be waited out.
const SUGGESTIONS = { staleTime: 10 * 60_000, retry: false } as const;

export const placesInQuery = (parent: string[]) =>
  queryOptions({
    ...SUGGESTIONS,
    queryKey: ['places', 'in', parent],
    queryFn: () =>
      orKept(
        async () => {
          const { items } = await api('GET /places', { query: { parent: parent.join('/') } });
          return items.map(({ name }) => name);
        },
        (kept) => keptPlacesIn(kept, parent),
      ),
  });

export const placeSearchQuery = (q: string) =>
  queryOptions({
    ...SUGGESTIONS,
    queryKey: ['places', 'search', q],
    queryFn: () =>
      orKept(
        async () => {
          const { items } = await api('GET /places/search', { query: { q } });
          return items.map(({ path }) => path);
        },
        (kept) => keptPlacesLike(kept, q),
      ),
  });
