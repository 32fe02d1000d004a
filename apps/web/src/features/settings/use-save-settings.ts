import type { PortalView, SettingsChanges } from '@reunion/contracts';
import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

/** Saves the named settings, and shows them throughout the app at once. */
export function useSaveSettings(): UseMutationResult<PortalView, Error, SettingsChanges> {
  const { t } = useTranslation('settings');
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body: SettingsChanges) => api('PATCH /tenant', { body }),
    onSuccess(portal) {
      queryClient.setQueryData(portalQuery.queryKey, portal);
      toast(t('saved'));
    },
  });
}
