import { shrinkPhoto } from '@reunion/ui';
import { useIsMutating, useMutation } from '@tanstack/react-query';

const mutationKey = ['shrink-photos'];

/** Photos are shrunk once, when chosen: a retry must send the bytes that the first try sent. */
export function useShrinkPhotos(): (files: File[]) => Promise<File[]> {
  return useMutation({
    mutationKey,
    networkMode: 'always',
    async mutationFn(files: File[]) {
      const shrunk: File[] = [];
      // One at a time, since a cheap phone has the memory for only one decoded photo.
      for (const file of files) shrunk.push(await shrinkPhoto(file));
      return shrunk;
    },
  }).mutateAsync;
}

export function useIsShrinking(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}
