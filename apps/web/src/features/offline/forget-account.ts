import { worksOffline } from './connection.ts';
import { type OutboxEntry, withDatabase } from './database.ts';
import { forgetForms } from './kept-forms.ts';
import { isShownTo, readEntries, removeEntries } from './outbox-store.ts';

/** Storage that cannot be opened holds nothing, and must not stand in the way of a logout. */
export async function entriesShownTo(userId: string | undefined): Promise<OutboxEntry[]> {
  const entries = await readEntries().catch(() => []);
  return entries.filter((entry) => isShownTo(userId, entry));
}

/** What a logout would destroy for good: reports that were not sent, and guests' private links. */
export function isIrreplaceable(entry: OutboxEntry): boolean {
  return entry.state !== 'sent' || entry.ownerId === null;
}

/** Removes what the device kept for whoever was signed in, and these entries. */
export async function forgetAccount(entries: OutboxEntry[]): Promise<void> {
  if (!worksOffline()) return;
  await Promise.allSettled([
    removeEntries(entries),
    withDatabase((database) => database.clear('viewer')),
    forgetForms(),
  ]);
}
