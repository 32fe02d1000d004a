import { type OutboxEntry, type UnsentEntry, withDatabase } from './database.ts';

const CHANNEL = 'outbox';
/** Time enough to copy a private link. Phones are shared, so it is no longer. */
const RECEIPT_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** Hears of changes made in this tab and in the others. */
export function onOutboxChange(listener: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.addEventListener('message', listener);
  return () => channel.close();
}

function announce(): void {
  const channel = new BroadcastChannel(CHANNEL);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel takes none.
  channel.postMessage(null);
  channel.close();
}

/** An account's entries are for it alone. A guest's are for whoever holds the device. */
export function isShownTo(userId: string | undefined, { ownerId }: OutboxEntry): boolean {
  return ownerId === null || ownerId === userId;
}

/** Whether nobody can tell that it is sent, or that it is not. */
export function isUnconfirmed(entry: OutboxEntry): boolean {
  if (entry.state === 'sent') return false;
  return entry.mayHaveArrived && entry.problem?.code !== 'idempotency_key_reused';
}

export async function removeEntries(entries: OutboxEntry[]): Promise<void> {
  if (entries.length === 0) return;
  await withDatabase(async (database) => {
    const writing = database.transaction(['outbox', 'photos'], 'readwrite');
    const removals = entries.flatMap(({ id }) => [
      writing.objectStore('outbox').delete(id),
      writing.objectStore('photos').delete(id),
    ]);
    await Promise.all([...removals, writing.done]);
  });
  announce();
}

/** Everyone's entries, oldest first. It also sweeps out old receipts. */
export async function readEntries(): Promise<OutboxEntry[]> {
  const all = await withDatabase((database) => database.getAll('outbox'));
  const old = all.filter(
    (one) => one.state === 'sent' && Date.now() - one.sentAt > RECEIPT_KEPT_MS,
  );
  await removeEntries(old);
  return all.filter((one) => !old.includes(one)).toSorted((a, b) => a.writtenAt - b.writtenAt);
}

export async function readPhotos({ id }: OutboxEntry): Promise<File[]> {
  return (await withDatabase((database) => database.get('photos', id))) ?? [];
}

/** Ends only when the report is on the disk, since its form is emptied next. */
export async function saveEntry(entry: UnsentEntry, photos: File[]): Promise<void> {
  await withDatabase(async (database) => {
    const writing = database.transaction(['outbox', 'photos'], 'readwrite', {
      durability: 'strict',
    });
    await Promise.all([
      writing.objectStore('outbox').put(entry),
      writing.objectStore('photos').put(photos, entry.id),
      writing.done,
    ]);
  });
  announce();
}

/** An entry that was discarded meanwhile, or went with a logout, is not brought back. */
export async function updateEntry(entry: OutboxEntry): Promise<boolean> {
  const exists = await withDatabase(async (database) => {
    const writing = database.transaction(['outbox', 'photos'], 'readwrite');
    if (!(await writing.objectStore('outbox').count(entry.id))) return false;
    await Promise.all([
      writing.objectStore('outbox').put(entry),
      entry.state === 'sent' && writing.objectStore('photos').delete(entry.id),
      writing.done,
    ]);
    return true;
  });
  announce();
  return exists;
}
