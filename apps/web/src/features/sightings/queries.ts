import type { Page, SightingView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { type InfiniteData, infiniteQueryOptions } from '@tanstack/react-query';
import { CASEWORK, itemsOf, PAGED } from '../casework/queries.ts';

const COMPARING_MS = 5000;

/** How soon to ask again. A job compares the faces, shortly after a sighting comes in. */
export function whileComparing(data: InfiniteData<Page<SightingView>> | undefined): number | false {
  return itemsOf(data).some(({ face }) => face === 'pending') && COMPARING_MS;
}

// The return type is inferred: it tags the key with the type of its data.
export const sightingsQuery = (id: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, id, 'sightings'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports/:id/sightings', { params: { id }, query: { cursor } }),
    ...PAGED,
    refetchInterval: ({ state }) => whileComparing(state.data),
  });
