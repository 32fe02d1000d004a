import type { TextView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';

/** Texts leave, and gateways are turned on, while the admin is on another page. */
const LIVE = { staleTime: 0, refetchInterval: 15_000 };
const FOLLOW_EVERY_MS = 2000;
/** A network tries a test for ten minutes. */
const MOST_ASKS = (10 * 60_000) / FOLLOW_EVERY_MS;

export const textingQuery = queryOptions({
  queryKey: ['texting'],
  queryFn: () => api('GET /tenant/texts'),
  ...LIVE,
});

export const textLogQuery = infiniteQueryOptions({
  queryKey: [...textingQuery.queryKey, 'log'],
  queryFn: ({ pageParam }) => api('GET /texts', { query: { cursor: pageParam } }),
  initialPageParam: '',
  getNextPageParam: (page) => page.nextCursor,
  ...LIVE,
});

/** A text that only the outbox got has not been sent to anyone. */
export function standingOf({ state, gateway }: TextView): TextView['state'] | 'written' {
  return state === 'sent' && gateway === null ? 'written' : state;
}

/** Follows a text for as long as more may become known. */
export const followedTextQuery = (text: TextView) =>
  queryOptions({
    queryKey: ['text', text.id],
    queryFn: () => api('GET /texts/:id', { params: { id: text.id } }),
    initialData: text,
    refetchInterval: ({ state: { data = text, dataUpdateCount } }) =>
      ['waiting', 'sending', 'sent'].includes(standingOf(data)) &&
      dataUpdateCount < MOST_ASKS &&
      FOLLOW_EVERY_MS,
  });
