import { queryOptions, skipToken } from '@tanstack/react-query';
import type { OutboxEntry } from '../offline/database.ts';
import { readEntries, readPhotos } from '../offline/outbox-store.ts';

/** Everyone's entries. `OutboxStatus` reads them again at each change. */
export const entriesQuery = queryOptions({ queryKey: ['outbox'], queryFn: readEntries });

/** The id of the entry that this tab is sending. */
export const sendingQuery = queryOptions<string | null>({
  queryKey: ['outbox-sending'],
  queryFn: skipToken,
});

export const photosQuery = (entry: OutboxEntry) =>
  queryOptions({
    // A correction gives the entry a new time, and maybe other photos.
    queryKey: ['outbox-photos', entry.id, entry.writtenAt],
    queryFn: () => readPhotos(entry),
    staleTime: 'static',
    gcTime: 0,
  });
