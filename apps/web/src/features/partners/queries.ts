import { api } from '@reunion/plugin-sdk/web';
import { infiniteQueryOptions, useQueryClient } from '@tanstack/react-query';
import { CASEWORK, PAGED } from '../casework/queries.ts';
import { useCaseChanged } from '../decisions/queries.ts';

// The return types are inferred: they tag each key with the type of its data.

export const partnershipsQuery = infiniteQueryOptions({
  queryKey: ['partnerships'],
  queryFn: () => api('GET /partnerships'),
  ...PAGED,
});

/** All of one report's, or without one those that wait on the desk. */
export const partnerMatchesQuery = (reportId?: string) =>
  infiniteQueryOptions({
    queryKey: [...CASEWORK, reportId ?? 'desk', 'partner-matches'],
    queryFn: ({ pageParam: cursor }) =>
      api('GET /partner-matches', { query: { reportId, cursor } }),
    ...PAGED,
    // The other portal acts on them too.
    refetchInterval: ({ state }) => (!reportId || !!state.data?.pages[0]?.items.length) && 60_000,
  });

/** A change to a partnership also ends matches. */
export function usePartnershipsChanged(): () => Promise<unknown> {
  const queryClient = useQueryClient();
  const caseChanged = useCaseChanged();
  return () => Promise.all([queryClient.invalidateQueries(partnershipsQuery), caseChanged()]);
}
