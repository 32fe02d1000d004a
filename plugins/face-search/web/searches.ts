import type { ReportView } from '@reunion/contracts';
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
import type { endpoints, Findability, Samples, SearchView } from '../endpoints.ts';

export type Face = SearchView['faces'][number];
export type Candidate = Face['candidates'][number];

export const api = createClient<typeof endpoints>('/api/v1/plugins/face-search');

/** Between two requests that each wait, should the worker be slow. */
export const PAUSE_MS = 600;

/** As long as the server keeps a result. */
export const KEPT_FOR_MS = 60 * 60 * 1000;

export function useSearch(id: string): UseQueryResult<SearchView> {
  return useQuery({
    queryKey: ['face-search', id],
    queryFn: ({ signal }) => api('GET /searches/:id', { params: { id }, wait: true, signal }),
    refetchInterval: ({ state }) => state.data?.status === 'pending' && !state.error && PAUSE_MS,
    gcTime: KEPT_FOR_MS,
  });
}

/** A worker reads a report's photos a moment after it is saved. */
const READING = { pauseMs: 2000, mostRequests: 15 };

export function useSamples(): UseQueryResult<Samples> {
  return useQuery({
    queryKey: ['face-search', 'samples'],
    queryFn: () => api('GET /samples'),
    refetchInterval: ({ state }) => state.data?.ready === false && READING.pauseMs,
  });
}

export function useFindability(report: ReportView): Findability | undefined {
  const { id, status, photos } = report;
  return useQuery({
    queryKey: ['face-search', 'report', id, status, photos.map((photo) => photo.id)],
    enabled: report.canEdit && report.subject === 'person' && photos.length > 0,
    queryFn: () => api('GET /reports/:id/faces', { params: { id } }),
    refetchInterval: ({ state }) =>
      state.data?.state === 'pending' &&
      !state.error &&
      state.dataUpdateCount < READING.mostRequests &&
      READING.pauseMs,
  }).data?.state;
}

// The server deletes the searched photos, so the only copies to show are the browser's. They are kept
// in the query cache, where they outlive a visit to a candidate's report, but not a logout.
function photosKey(searchId: string): string[] {
  return ['face-search', searchId, 'photos'];
}

/** None after a reload. */
export function useSearchedPhotos(searchId: string): File[] {
  const queryKey = photosKey(searchId);
  return useQuery<File[]>({ queryKey, queryFn: skipToken, gcTime: KEPT_FOR_MS }).data ?? [];
}

export async function filesOf(photos: File[]): Promise<{ field: 'photo'; items: File[] }> {
  const items = [];
  // One at a time, for a phone with little memory.
  for (const photo of photos) items.push(await shrinkPhoto(photo));
  return { field: 'photo', items };
}

export interface Upload {
  start: (photos: File[]) => void;
  /** Set while photos are on their way, and until the server has answered. */
  progress: { photos: File[]; fraction: number } | undefined;
  /** Set when the last photos did not get through. */
  failure: { photos: File[]; error: Error } | undefined;
}

export function useUpload(onStarted: (searchId: string) => void): Upload {
  const queryClient = useQueryClient();
  const [fraction, setFraction] = useState(0);
  const upload = useMutation({
    async mutationFn(photos: File[]) {
      return api('POST /searches', {
        files: await filesOf(photos),
        onProgress: setFraction,
        wait: true,
      });
    },
    onSuccess: (started, photos) => {
      queryClient.setQueryData(photosKey(started.id), photos);
      if (hasResult<SearchView>(started))
        queryClient.setQueryData(['face-search', started.id], started);
    },
  });

  return {
    start(photos) {
      setFraction(0);
      upload.mutate(photos, { onSuccess: ({ id }) => onStarted(id) });
    },
    progress: upload.isPending ? { photos: upload.variables, fraction } : undefined,
    failure: upload.isError ? { photos: upload.variables, error: upload.error } : undefined,
  };
}
