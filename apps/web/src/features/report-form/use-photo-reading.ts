import type { Subject } from '@reunion/contracts';
import type { Suggestions } from '@reunion/plugin-sdk/web';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useOfferedPlugins } from '../plugins/offered-plugins.ts';
import { type FormPhoto, keyOfPhoto } from './form-values.ts';

const STORED_KEPT_MS = 5 * 60_000;

async function fileOf(photo: FormPhoto, signal: AbortSignal): Promise<File> {
  if (photo instanceof File) return photo;
  const response = await fetch(photo.url, { signal });
  if (!response.ok) throw new Error(`The photo was answered with ${response.status}`);
  return new File([await response.blob()], 'photo.jpg', { type: 'image/jpeg' });
}

/** What a plugin makes of a photo. It stays idle without a photo, or a plugin for the subject. */
export function usePhotoReading(
  subject: Subject,
  photo: FormPhoto | undefined,
): UseQueryResult<Suggestions> {
  const read = useOfferedPlugins()
    .map(({ photoReaders }) => photoReaders?.[subject])
    .find(Boolean);
  return useQuery({
    queryKey: ['photo-reading', subject, photo && keyOfPhoto(photo)],
    queryFn:
      photo && read ? async ({ signal }) => read(await fileOf(photo, signal), signal) : skipToken,
    // Each try uploads the photo again, which costs its owner data.
    retry: false,
    retryOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    staleTime: 'static',
    // A clerk goes back and forth in the queue, and scans are limited by the hour.
    gcTime: photo instanceof File ? 0 : STORED_KEPT_MS,
  });
}
