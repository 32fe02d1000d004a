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
  const params = await api('POST /suggestions', await asUpload(photo));
  return awaitAnswer(() => api('GET /suggestions/:id', { params }), signal);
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
      const params = byWords
        ? await api('POST /searches', { body: { words: question } })
        : await api('POST /photo-searches', await asUpload(question));
      return awaitAnswer(() => api('GET /searches/:id', { params, query: { direction } }), signal);
    },
    retry: false,
    refetchOnWindowFocus: false,
    staleTime: 60_000,
  });
}
