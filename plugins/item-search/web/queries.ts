import type { Direction } from '@reunion/contracts';
import { awaitAnswer, createClient, type Suggestions } from '@reunion/plugin-sdk/web';
import { shrinkPhoto } from '@reunion/ui';
import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { endpoints, SearchView } from '../endpoints.ts';

const api = createClient<typeof endpoints>('/api/v1/plugins/item-search');

/** The model looks at 224 px, so anything larger only costs its owner data. */
const PHOTO_SIDE = 448;

async function asUpload(photo: File): Promise<{ files: { field: 'photo'; items: File[] } }> {
  return { files: { field: 'photo', items: [await shrinkPhoto(photo, PHOTO_SIDE)] } };
}

export async function suggestFrom(photo: File, signal: AbortSignal): Promise<Suggestions> {
  const waiting = { wait: true, signal };
  const started = await api('POST /suggestions', { ...(await asUpload(photo)), ...waiting });
  const params = { id: started.id };
  return awaitAnswer(() => api('GET /suggestions/:id', { params, ...waiting }), signal, started);
}

export const abilitiesQuery = queryOptions({
  queryKey: ['item-search', 'abilities'],
  queryFn: () => api('GET /abilities'),
  staleTime: 5 * 60_000,
});

export function useItemSearch(
  question: string | File,
  direction: Direction,
): UseQueryResult<SearchView> {
  const byWords = typeof question === 'string';
  return useQuery({
    queryKey: [
      'item-search',
      byWords ? question : [question.name, question.lastModified],
      direction,
    ],
    async queryFn({ signal }) {
      const waiting = { query: { direction }, wait: true, signal };
      const started = byWords
        ? await api('POST /searches', { body: { words: question }, ...waiting })
        : await api('POST /photo-searches', { ...(await asUpload(question)), ...waiting });
      const params = { id: started.id };
      return awaitAnswer(() => api('GET /searches/:id', { params, ...waiting }), signal, started);
    },
    retry: false,
    refetchOnWindowFocus: false,
    staleTime: 60_000,
  });
}
