import type { NewPartnership, PartnershipView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { usePartnershipsChanged } from './queries.ts';

/** Asks for a partnership, or changes what it covers. */
export function useAsking(
  onAsked: () => void,
): UseMutationResult<PartnershipView, Error, NewPartnership> {
  const { t } = useTranslation('partners');
  return useMutation({
    mutationFn: (body) => api('POST /partnerships', { body }),
    onSuccess({ state, name }) {
      toast(t(`ask.${state}`, { name }));
      onAsked();
    },
    onSettled: usePartnershipsChanged(),
  });
}
