// The home page's small script runs this too, so it imports neither React nor the API client.

import type { OfflineForms } from '@reunion/contracts';
import { withDatabase } from './database.ts';

const FRESH_MS = 60 * 60 * 1000;

export function readKeptForms(): Promise<OfflineForms | undefined> {
  return withDatabase((database) => database.get('forms', 'latest'));
}

async function fetchUnlessFresh(): Promise<void> {
  const kept = await withDatabase((database) => database.get('forms', 'latest'));
  if (kept && Date.now() - kept.fetchedAt < FRESH_MS) return;

  const answer = await fetch('/api/v1/offline-forms');
  if (!answer.ok) return;
  const forms: OfflineForms = await answer.json();
  await withDatabase((database) =>
    database.put('forms', { ...forms, fetchedAt: Date.now() }, 'latest'),
  );
}

/** If it fails, the older copy stays, and the next visit tries again. */
export async function keepForms(): Promise<void> {
  await navigator.serviceWorker.ready;
  await navigator.locks.request('forms', fetchUnlessFresh).catch(() => {});
}

/** A private portal's forms are for its members. The lock lets a fetch under way end first. */
export async function forgetForms(): Promise<void> {
  await navigator.locks.request('forms', () => withDatabase((database) => database.clear('forms')));
}
