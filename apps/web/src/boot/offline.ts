// Both the home page's small script and the app load this, so it imports no React.

import { withDatabase } from '../features/offline/database.ts';
import { keepForms } from '../features/offline/kept-forms.ts';

export async function outboxHoldsSomething(): Promise<boolean> {
  return (await withDatabase((database) => database.count('outbox')).catch(() => 0)) > 0;
}

async function prepare(): Promise<void> {
  await navigator.serviceWorker.register('/sw.js');
  await keepForms();
}

/** Fetches what the app needs offline, once the page has what it needs itself. */
export function prepareForOffline(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // If the line drops, the next visit tries again.
  const start = (): void => void prepare().catch(() => {});
  if (document.readyState === 'complete') start();
  else window.addEventListener('load', start);
}
