// The home page's small script runs this too, so it imports neither React nor the API client.

import type { OfflineForms, PortalView } from '@reunion/contracts';
import { withDatabase } from './database.ts';

const FRESH_MS = 60 * 60 * 1000;
const OUTSIDE_VIEW = 'outside-view';

export function readKeptForms(): Promise<OfflineForms | undefined> {
  return withDatabase((database) => database.get('forms', 'latest'));
}

/** The worker's page may be from when the portal was public. This is what stands in for it. */
async function keepOutsideView(): Promise<void> {
  const answer = await fetch('/api/v1/site', { credentials: 'omit' });
  if (answer.ok) localStorage.setItem(OUTSIDE_VIEW, JSON.stringify(await answer.json()));
}

/** What a private portal shows to anyone. A public one has none. */
export function readOutsideView(): PortalView | null {
  return JSON.parse(localStorage.getItem(OUTSIDE_VIEW) ?? 'null');
}

async function fetchUnlessFresh(): Promise<void> {
  const kept = await withDatabase((database) => database.get('forms', 'latest'));
  if (kept && Date.now() - kept.fetchedAt < FRESH_MS) return;

  const answer = await fetch('/api/v1/offline-forms');
  if (answer.status === 401) {
    await withDatabase((database) => database.clear('forms'));
    await keepOutsideView();
  }
  if (!answer.ok) return;
  const forms: OfflineForms = await answer.json();
  await withDatabase((database) =>
    database.put('forms', { ...forms, fetchedAt: Date.now() }, 'latest'),
  );
  if (forms.portal.private) await keepOutsideView();
  else localStorage.removeItem(OUTSIDE_VIEW);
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
