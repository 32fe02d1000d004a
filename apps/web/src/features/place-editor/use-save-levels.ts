import type { LevelsEffect, PlaceSettings } from '@reunion/contracts';
import { api, portalQuery } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

interface SaveLevels {
  /** Saves at once, unless the levels have an effect that the admin should know of first. */
  submit: (levels: PlaceSettings) => void;
  question?: { effect: LevelsEffect; confirm: () => void; cancel: () => void };
  busy: boolean;
  error: Error | null;
}

const matters = ({ withdrawn, deeperReports }: LevelsEffect): boolean =>
  withdrawn.length > 0 || deeperReports > 0;

export function useSaveLevels(onSaved: (levels: PlaceSettings) => void): SaveLevels {
  const { t } = useTranslation('settings');
  const queryClient = useQueryClient();
  const [, setParams] = useSearchParams();

  const save = useMutation({
    mutationFn: (body: PlaceSettings) => api('PUT /tenant/place-levels', { body }),
    onSuccess(levels) {
      queryClient.setQueryData(portalQuery.queryKey, (old) => old && { ...old, ...levels });
      // The place that is open may have gone with the old levels.
      setParams({}, { replace: true, preventScrollReset: true });
      void queryClient.resetQueries({ queryKey: ['places'] });
      onSaved(levels);
      toast(t('saved'));
    },
  });
  const preview = useMutation({
    mutationFn: (body: PlaceSettings) => api('POST /tenant/place-levels/preview', { body }),
    onSuccess: (effect, levels) => matters(effect) || save.mutate(levels),
  });

  const { data: effect, variables, reset } = preview;
  return {
    submit: preview.mutate,
    question:
      effect && matters(effect)
        ? { effect, confirm: () => save.mutate(variables, { onSettled: reset }), cancel: reset }
        : undefined,
    busy: preview.isPending || save.isPending,
    error: preview.error ?? save.error,
  };
}
