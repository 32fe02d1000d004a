import type { InquiryStatus } from '@reunion/contracts';
import type { ScanView } from '@reunion/document-scan/endpoints';
import type { SearchView } from '@reunion/face-search/endpoints';
import type { SearchView as ItemSearchView } from '@reunion/item-search/endpoints';
import { type ApiClient, bodyOf, type CallOptions, formWith } from './api-client.ts';
import { waitFor } from './wait-for.ts';

function asPhoto(...photos: Buffer[]): CallOptions {
  return { form: formWith('photo', photos) };
}

/** Asks a plugin, and waits for the worker to end the inquiry. */
async function inquire<Answer extends { id: string; status: InquiryStatus }>(
  client: ApiClient,
  path: string,
  question: CallOptions,
  answersAt = path,
): Promise<Answer> {
  const headers = { prefer: 'wait=20' };
  const started = await client.call<Answer>('POST', `/plugins/${path}`, { ...question, headers });
  const { id } = bodyOf(started);
  if (started.status === 200) return started.body;
  return waitFor(`an answer from ${path}`, async () => {
    const answer = bodyOf(
      await client.call<Answer>('GET', `/plugins/${answersAt}/${id}`, { headers }),
    );
    return answer.status !== 'pending' && answer;
  });
}

export function searchByPhoto(client: ApiClient, ...photos: Buffer[]): Promise<SearchView> {
  return inquire(client, 'face-search/searches', asPhoto(...photos));
}

export function scanDocument(client: ApiClient, photo: Buffer): Promise<ScanView> {
  return inquire(client, 'document-scan/scans', asPhoto(photo));
}

export function searchItems(client: ApiClient, by: string | Buffer): Promise<ItemSearchView> {
  const path = 'item-search/searches';
  if (typeof by === 'string') return inquire(client, path, { json: { words: by } });
  return inquire(client, 'item-search/photo-searches', asPhoto(by), path);
}

export function suggestItem(
  client: ApiClient,
  photo: Buffer,
): Promise<{ id: string; status: InquiryStatus }> {
  return inquire(client, 'item-search/suggestions', asPhoto(photo));
}
