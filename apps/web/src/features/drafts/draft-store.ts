// Drafts are in localStorage because Android may end the whole browser while the camera is open.
// Storage can be full or forbidden. A form works without it, so its failures are ignored.

import { removeDraftPhotos } from './draft-photos.ts';

const PREFIX = 'draft:';
const VISITOR = 'visitor';
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;
// No logout clears a visitor's draft, and whoever takes the phone next is the same visitor.
const KEPT_FOR_VISITOR_MS = 15 * 60 * 1000;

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

export function draftNameOf(userId: string | undefined, form: string): string {
  return `${userId ?? VISITOR}:${form}`;
}

/** Also sweeps out old drafts, since phones are shared. */
export function readDraft(name: string): unknown {
  return ignoringFailure(() => {
    for (const key of storedKeys()) {
      const keptFor = key.startsWith(PREFIX + VISITOR) ? KEPT_FOR_VISITOR_MS : KEPT_FOR_MS;
      if (Date.now() - (entryAt(key)?.savedAt ?? 0) > keptFor) localStorage.removeItem(key);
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

/** For a form that someone began as a visitor, and signed in to send. */
export function adoptVisitorDraft(userId: string, form: string): void {
  const name = draftNameOf(undefined, form);
  const draft = readDraft(name);
  if (draft === undefined) return;
  saveDraft(draftNameOf(userId, form), draft);
  removeDraft(name);
}

export function clearDrafts(): void {
  ignoringFailure(() => {
    for (const key of storedKeys()) localStorage.removeItem(key);
  });
  removeDraftPhotos(() => true);
}
