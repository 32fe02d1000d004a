import { createClient, hasResult } from '@reunion/plugin-sdk/web';
import { shrinkPhoto } from '@reunion/ui';
import {
  skipToken,
  useMutation,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import type { endpoints, SearchView } from '../endpoints.ts';

export type Face = SearchView['faces'][number];
export type Candidate = Face['candidates'][number];
export type Box = Face['box'];

const api = createClient<typeof endpoints>('/api/v1/plugins/face-search');

/** Between two requests that each wait, should the worker be slow. */
const PAUSE_MS = 600;

/** As long as the server keeps a result. */
const KEPT_FOR_MS = 60 * 60 * 1000;

export function useSearch(id: string): UseQueryResult<SearchView> {
  return useQuery({
    queryKey: ['face-search', id],
    queryFn: ({ signal }) => api('GET /searches/:id', { params: { id }, wait: true, signal }),
    refetchInterval: ({ state }) => state.data?.status === 'pending' && !state.error && PAUSE_MS,
    gcTime: KEPT_FOR_MS,
  });
}

// The server deletes the searched photo, so the only copy to show is the browser's. It is kept in
// the query cache, where it outlives a visit to a candidate's report, but not a logout.
function photoKey(searchId: string): string[] {
  return ['face-search', searchId, 'photo'];
}

export function useSearchedPhoto(searchId: string): File | undefined {
  return useQuery<File>({ queryKey: photoKey(searchId), queryFn: skipToken, gcTime: KEPT_FOR_MS })
    .data;
}

export interface Upload {
  start: (photo: File) => void;
  /** Set while a photo is on its way. */
  progress: { photo: File; fraction: number } | undefined;
  /** Set when the last photo did not get through. */
  failure: { photo: File; error: Error } | undefined;
}

export function useUpload(onStarted: (searchId: string) => void): Upload {
  const queryClient = useQueryClient();
  const [fraction, setFraction] = useState(0);
  const upload = useMutation({
    async mutationFn(photo: File) {
      const items = [await shrinkPhoto(photo)];
      return api('POST /searches', {
        files: { field: 'photo', items },
        onProgress: setFraction,
        wait: true,
      });
    },
    onSuccess: (started, photo) => {
      queryClient.setQueryData(photoKey(started.id), photo);
      if (hasResult<SearchView>(started))
        queryClient.setQueryData(['face-search', started.id], started);
    },
  });

  return {
    start(photo) {
      setFraction(0);
      upload.mutate(photo, { onSuccess: ({ id }) => onStarted(id) });
    },
    progress: upload.isPending ? { photo: upload.variables, fraction } : undefined,
    failure: upload.isError ? { photo: upload.variables, error: upload.error } : undefined,
  };
}
