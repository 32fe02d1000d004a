import { hasRole } from '@reunion/contracts/roles';
import { api as portalApi, hasResult, useViewer } from '@reunion/plugin-sdk/web';
import { skipToken, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { PartnerSearchView } from '../endpoints.ts';
import { api, filesOf, KEPT_FOR_MS, PAUSE_MS } from './searches.ts';

/** The names of the partners that this viewer may ask. */
export function usePartnerNames(): { names: string[]; error: Error | null } {
  const { data, error } = useQuery({
    queryKey: ['face-search', 'partners'],
    enabled: hasRole(useViewer().role, 'staff'),
    queryFn: () => portalApi('GET /partnerships'),
    staleTime: 0,
  });
  const partners = data?.items.filter(({ agreed }) => agreed.includes('person')) ?? [];
  return { names: partners.map(({ name }) => name), error };
}

interface PartnerSearch {
  ask: (photos: File[]) => void;
  busy: boolean;
  result: PartnerSearchView | undefined;
  error: Error | null;
}

/** Kept with the portal's own search, so that Back shows the answer and asks nobody twice. */
export function usePartnerSearch(searchId: string): PartnerSearch {
  const queryClient = useQueryClient();
  const idKey = ['face-search', searchId, 'partner-search'];
  const { data: id } = useQuery<string>({
    queryKey: idKey,
    queryFn: skipToken,
    gcTime: KEPT_FOR_MS,
  });
  const reading = useQuery({
    queryKey: ['face-search', id],
    queryFn: id
      ? ({ signal }) => api('GET /partner-searches/:id', { params: { id }, wait: true, signal })
      : skipToken,
    refetchInterval: ({ state }) => state.data?.status === 'pending' && !state.error && PAUSE_MS,
    gcTime: KEPT_FOR_MS,
  });
  const asking = useMutation({
    mutationFn: async (photos: File[]) =>
      api('POST /partner-searches', { files: await filesOf(photos), wait: true }),
    onSuccess(started) {
      if (hasResult<PartnerSearchView>(started))
        queryClient.setQueryData(['face-search', started.id], started);
      queryClient.setQueryData(idKey, started.id);
    },
  });

  const result = reading.data?.status === 'pending' ? undefined : reading.data;
  const error = asking.error ?? (result ? null : reading.error);
  return {
    ask: asking.mutate,
    busy: asking.isPending || (!!id && !result && !error),
    result,
    error,
  };
}
