import { useEffect, useRef } from 'react';
import { checkConnection, useIsOffline, worksOffline } from './connection.ts';

const RELOADED_AT = 'reloaded-at';

/** Once in a row. While the portal's pages are slow or down, a reload brings the same kept page. */
async function reload(): Promise<void> {
  const cameByReload = performance.timeOrigin - Number(sessionStorage.getItem(RELOADED_AT)) < 5000;
  if (cameByReload) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  window.location.reload();
}

/** This file's name holds the hash of the release's scripts, and a server has only its own. */
async function reloadIfReplaced(): Promise<void> {
  const { status } = await fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' });
  if (status === 404) await reload();
}

/**
 * For a page that could not be shown. Tells whether that is for want of a network, and loads it
 * again when the network is back, or if a new release has taken the place of this one.
 */
export function useRecovery(): boolean {
  const installed = worksOffline() && navigator.serviceWorker.controller !== null;
  const offline = useIsOffline() && installed;
  const wasOffline = useRef(false);

  useEffect(() => {
    if (installed) void checkConnection();
    reloadIfReplaced().catch(() => {});
  }, [installed]);
  useEffect(() => {
    if (wasOffline.current && !offline) reload().catch(() => {});
    wasOffline.current = offline;
  }, [offline]);
  return offline;
}
