import type { ConversationKind, MatchState } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, queryOptions } from '@tanstack/react-query';
import { CASEWORK, PAGED } from '../casework/queries.ts';

const DESK = [...CASEWORK, 'desk'];
/** A desk stays open all day, while work comes in and colleagues take some of it. */
const LIVE = { refetchInterval: 60_000 };

// The return types are inferred: they tag each key with the type of its data.

export const countsQuery = queryOptions({
  queryKey: [...DESK, 'counts'],
  queryFn: () => api('GET /desk'),
  staleTime: 0,
  ...LIVE,
});

export const pendingReportsQuery = infiniteQueryOptions({
  queryKey: [...DESK, 'reports'],
  queryFn: ({ pageParam: cursor }) =>
    api('GET /reports', {
      query: { status: ['pending'], sort: 'createdAt', order: 'asc', cursor },
    }),
  ...PAGED,
  ...LIVE,
});

export const pairsQuery = (state: MatchState) =>
  infiniteQueryOptions({
    queryKey: [...DESK, 'matches', state],
    queryFn: ({ pageParam: cursor }) => api('GET /matches', { query: { state, cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const waitingQuery = (kind: ConversationKind) =>
  infiniteQueryOptions({
    queryKey: [...DESK, kind],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /conversations', { query: { kind, waiting: 'true', cursor } }),
    ...PAGED,
    ...LIVE,
  });

export const callsQuery = infiniteQueryOptions({
  queryKey: [...DESK, 'calls'],
  queryFn: ({ pageParam: cursor }) => api('GET /calls', { query: { cursor } }),
  ...PAGED,
  ...LIVE,
});

export const dueHandoversQuery = infiniteQueryOptions({
  queryKey: [...DESK, 'handovers'],
  queryFn: ({ pageParam: cursor }) => api('GET /due-handovers', { query: { cursor } }),
  ...PAGED,
  ...LIVE,
});

export const flagsQuery = infiniteQueryOptions({
  queryKey: [...DESK, 'flags'],
  queryFn: ({ pageParam: cursor }) => api('GET /flags', { query: { cursor } }),
  ...PAGED,
  ...LIVE,
});
