import type { Subject } from '@reunion/contracts';
import type { Suggestions } from '@reunion/plugin-sdk/web';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useOfferedPlugins } from '../plugins/offered-plugins.ts';
import { keyOfPhoto } from './form-values.ts';

/** What a plugin makes of a photo. It stays idle without a photo, or a plugin for the subject. */
export function usePhotoReading(
  subject: Subject,
  photo: File | undefined,
): UseQueryResult<Suggestions> {
  const read = useOfferedPlugins()
    .map(({ photoReaders }) => photoReaders?.[subject])
    .find(Boolean);
  return useQuery({
    queryKey: ['photo-reading', subject, photo && keyOfPhoto(photo)],
    queryFn: photo && read ? ({ signal }) => read(photo, signal) : skipToken,
    // Each try uploads the photo again, which costs its owner data.
    retry: false,
    retryOnMount: false,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    staleTime: 'static',
    gcTime: 0,
  });
}
