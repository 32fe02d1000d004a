// A visitor's link is their only way back to a tip, so the browser keeps it. Storage can be full or
// forbidden, and a tip is sent all the same.

import { useSyncExternalStore } from 'react';

const PREFIX = 'tip-link:';
export const TIP_LINK_DAYS = 30;
const KEPT_FOR_MS = TIP_LINK_DAYS * 24 * 60 * 60 * 1000;

export interface TipLink {
  id: string;
  accessKey: string;
  reportId: string;
  sentAt: string;
}

const listeners = new Set<() => void>();
const NONE: TipLink[] = [];
let known: TipLink[] | undefined;

function storedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}

/** Also sweeps out old links, since phones are shared. */
function read(): TipLink[] {
  try {
    const links = storedKeys().flatMap((key) => {
      const link: TipLink = JSON.parse(localStorage.getItem(key) ?? '{}');
      if (Date.now() - Date.parse(link.sentAt) < KEPT_FOR_MS) return link;
      localStorage.removeItem(key);
      return [];
    });
    return links.toSorted((one, other) => one.sentAt.localeCompare(other.sentAt));
  } catch {
    return NONE;
  }
}

function announce(): void {
  known = undefined;
  for (const listener of listeners) listener();
}

function write(change: () => void): void {
  try {
    change();
  } catch {
    // Whoever shows a link as kept has read it back.
  }
  announce();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Another tab may forget a link, or log out.
  window.addEventListener('storage', announce);
  return () => listeners.delete(listener);
}

export function keepTipLink(link: TipLink): void {
  write(() => localStorage.setItem(PREFIX + link.id, JSON.stringify(link)));
}

export function forgetTipLink(id: string): void {
  write(() => localStorage.removeItem(PREFIX + id));
}

export function forgetTipLinks(): void {
  write(() => {
    for (const key of storedKeys()) localStorage.removeItem(key);
  });
}

/** Oldest first. On the server there are none. */
export function useTipLinks(): TipLink[] {
  return useSyncExternalStore(
    subscribe,
    () => (known ??= read()),
    () => NONE,
  );
}
