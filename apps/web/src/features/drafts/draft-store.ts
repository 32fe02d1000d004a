// Drafts are in localStorage because Android may end the whole browser while the camera is open.
// Storage can be full or forbidden. A form works without it, so its failures are ignored.

import { removeDraftPhotos } from './draft-photos.ts';

const PREFIX = 'draft:';
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

interface Entry {
  savedAt: number;
  draft: unknown;
}

function ignoringFailure<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function storedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
}

function entryAt(key: string): Entry | null {
  return JSON.parse(localStorage.getItem(key) ?? 'null');
}

/** Also sweeps out old drafts, since phones are shared. */
export function readDraft(name: string): unknown {
  return ignoringFailure(() => {
    for (const key of storedKeys()) {
      if (Date.now() - (entryAt(key)?.savedAt ?? 0) > KEPT_FOR_MS) localStorage.removeItem(key);
    }
    removeDraftPhotos((other) => localStorage.getItem(PREFIX + other) === null);
    return entryAt(PREFIX + name)?.draft;
  });
}

export function saveDraft(name: string, draft: unknown): void {
  const entry: Entry = { savedAt: Date.now(), draft };
  ignoringFailure(() => localStorage.setItem(PREFIX + name, JSON.stringify(entry)));
}

export function removeDraft(name: string): void {
  ignoringFailure(() => localStorage.removeItem(PREFIX + name));
  removeDraftPhotos((other) => other === name);
}

export function clearDrafts(): void {
  ignoringFailure(() => {
    for (const key of storedKeys()) localStorage.removeItem(key);
  });
  removeDraftPhotos(() => true);
}
