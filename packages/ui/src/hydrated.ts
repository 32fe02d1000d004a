import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => {};

/** False on the server, and while the browser takes over the HTML that the server rendered. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
