import type { PluginView } from '@reunion/contracts';
import { api, portalQuery } from '@reunion/plugin-sdk/web';
import {
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

type Changes = Pick<PluginView, 'enabled'> & Partial<Pick<PluginView, 'settings'>>;

/** The server words each plugin in the language on screen. */
export function usePlugins(): UseQueryResult<PluginView[]> {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: ['plugins', i18n.language],
    queryFn: async () => (await api('GET /tenant/plugins')).items,
    placeholderData: (before) => before,
    refetchInterval: 5000,
    staleTime: 0,
  });
}

export function useConfigurePlugin(id: string): UseMutationResult<PluginView, Error, Changes> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body: Changes) => api('PUT /tenant/plugins/:id', { params: { id }, body }),
    // The portal's record lists the plugins that are on, and the menus follow it.
    onSuccess: () =>
      Promise.all(
        [['plugins'], [id], portalQuery.queryKey].map((queryKey) =>
          queryClient.invalidateQueries({ queryKey }),
        ),
      ),
  });
}
