import { type BrandFiles, type BrandSlot } from '@reunion/contracts';
import { api, portalQuery, usePortal } from '@reunion/plugin-sdk/web';
import { toast } from '@reunion/ui';
import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { showBrand } from '../../site.ts';
import { svgToPng } from './svg-to-png.ts';

type OnProgress = (fraction: number) => void;

async function upload(slot: BrandSlot, file: File, onProgress: OnProgress): Promise<BrandFiles> {
  if (slot === 'video') {
    return api('PUT /tenant/video', {
      files: { field: 'video', items: [file] },
      onProgress,
    });
  }
  const items = [file.type === 'image/svg+xml' ? await svgToPng(file) : file];
  return api('PUT /tenant/pictures/:slot', {
    params: { slot },
    files: { field: 'photo', items },
    onProgress,
  });
}

function remove(slot: BrandSlot): Promise<BrandFiles> {
  return slot === 'video'
    ? api('DELETE /tenant/video')
    : api('DELETE /tenant/pictures/:slot', { params: { slot } });
}

/** Puts a file in a slot, or with `null` empties it, and shows that throughout the app. */
export function useBrandFile(
  slot: BrandSlot,
  onProgress: OnProgress,
): UseMutationResult<BrandFiles, Error, File | null> {
  const { t } = useTranslation('settings');
  const queryClient = useQueryClient();
  const portal = usePortal();
  return useMutation({
    mutationFn: (file) => (file ? upload(slot, file, onProgress) : remove(slot)),
    onSuccess(brandFiles) {
      const changed = { ...(queryClient.getQueryData(portalQuery.queryKey) ?? portal), brandFiles };
      queryClient.setQueryData(portalQuery.queryKey, changed);
      showBrand(changed);
      toast(t('saved'));
    },
  });
}
