import { detectPhotoFormat, SIGNATURE_BYTES } from '@reunion/contracts';
import { shrinkPhoto } from '@reunion/ui';
import { useIsMutating, useMutation } from '@tanstack/react-query';

const mutationKey = ['shrink-photos'];

interface Chosen {
  photos: File[];
  /** A phone's picker also offers PDFs and videos. */
  others: File[];
}

/** By its first bytes, as on the server. */
async function isPhoto(file: File): Promise<boolean> {
  const start = await file.slice(0, SIGNATURE_BYTES).arrayBuffer();
  return detectPhotoFormat(new Uint8Array(start)) !== undefined;
}

/**
 * Photos are shrunk once, when chosen: a retry must send the bytes that the first try sent. The form
 * can be sent as soon as this ends, so its caller waits for nothing more before it adds them.
 */
export function useShrinkPhotos(): (files: File[]) => Promise<Chosen> {
  return useMutation({
    mutationKey,
    networkMode: 'always',
    async mutationFn(files: File[]) {
      const chosen: Chosen = { photos: [], others: [] };
      // One at a time, since a cheap phone has the memory for only one decoded photo.
      for (const file of files) {
        const shrunk = await shrinkPhoto(file);
        chosen[(await isPhoto(shrunk)) ? 'photos' : 'others'].push(shrunk);
      }
      return chosen;
    },
  }).mutateAsync;
}

export function useIsShrinking(): boolean {
  return useIsMutating({ mutationKey }) > 0;
}
