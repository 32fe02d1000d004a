import {
  type CaseView,
  type ConversationKind,
  type MatchState,
  MAX_COUNTED,
  type Page,
} from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { CASEWORK, PAGED } from '../casework/queries.ts';
import { whileComparing } from '../sightings/queries.ts';

/** Without one, the desk has the work of all. */
type Office = string | undefined;

const deskOf = (office: Office = ''): string[] => [...CASEWORK, 'desk', office];
/** A desk stays open all day, while work comes in and colleagues take some of it. */
const LIVE = { refetchInterval: 60_000 };

// The return types are inferred: they tag each key with the type of its data.

export const countsQuery = (office: Office) =>
  queryOptions({
    queryKey: [...deskOf(office), 'counts'],
    queryFn: () => api('GET /desk', { query: { office, upTo: MAX_COUNTED } }),
    staleTime: 0,
    ...LIVE,
  });

/** A page of urgent cases may hold only taken ones, and must not make the queue look empty. */
async function fetchUntaken(cursor: string): Promise<Page<CaseView>> {
  const { items, nextCursor } = await api('GET /cases', { query: { view: 'urgent', cursor } });
  const untaken = items.filter((one) => one.untaken);
  return untaken.length === 0 && nextCursor
    ? fetchUntaken(nextCursor)
    : { items: untaken, nextCursor };
}

// Urgent cases and sightings are on the desk of every office.

export const untakenQuery = infiniteQueryOptions({
  queryKey: [...deskOf(undefined), 'urgent'],
  queryFn: ({ pageParam: cursor }) => fetchUntaken(cursor),
  ...PAGED,
  ...LIVE,
});

export const unverifiedQuery = infiniteQueryOptions({
  queryKey: [...deskOf(undefined), 'sightings'],
  queryFn: ({ pageParam: cursor }) => api('GET /sightings', { query: { cursor } }),
  ...PAGED,
  refetchInterval: ({ state }) => whileComparing(state.data) || LIVE.refetchInterval,
});

export const pendingReportsQuery = (office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), 'reports'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /reports', {
        // With no `sort`, urgent cases come first.
        query: { status: ['pending'], order: 'asc', desk: office, cursor },
      }),
    ...PAGED,
    ...LIVE,
  });

export const pairsQuery = (state: MatchState, office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), 'matches', state],
    queryFn: ({ pageParam: cursor }) => api('GET /matches', { query: { state, office, cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const waitingQuery = (kind: ConversationKind, office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), kind],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /conversations', { query: { kind, waiting: 'true', office, cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const callsQuery = (office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), 'calls'],
    queryFn: ({ pageParam: cursor }) => api('GET /calls', { query: { office, cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const dueHandoversQuery = (office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), 'handovers'],
    queryFn: ({ pageParam: cursor }) => api('GET /due-handovers', { query: { office, cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const flagsQuery = (office: Office) =>
  infiniteQueryOptions({
    queryKey: [...deskOf(office), 'flags'],
    queryFn: ({ pageParam: cursor }) => api('GET /flags', { query: { office, cursor } }),
    ...PAGED,
    ...LIVE,
  });
