import type { UserView } from '@reunion/contracts';
import { api } from '@reunion/plugin-sdk/web';
import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

const PATIENCE_MS = 10_000;

/** Browsers have service workers and locks only on HTTPS and on localhost. */
export function worksOffline(): boolean {
  return 'serviceWorker' in navigator;
}

const subscribe = (listener: () => void): (() => void) => onlineManager.subscribe(listener);

export function useIsOffline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !onlineManager.isOnline(),
    () => false,
  );
}

/**
 * Asks the portal who is signed in, and gives `undefined` if it does not say. That is what offline
 * means here: a browser calls itself online with no data left, or behind a Wi-Fi sign-in page.
 */
export async function checkConnection(): Promise<{ user: UserView | null } | undefined> {
  const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([api('GET /me').catch(() => undefined), silence]);
  const viewer = answer?.user === undefined ? undefined : answer;
  onlineManager.setOnline(viewer !== undefined);
  return viewer;
}
