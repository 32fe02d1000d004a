import { viewerQuery } from '@reunion/plugin-sdk/web';
import { onlineManager, type QueryClient } from '@tanstack/react-query';
import { checkConnection } from '../offline/connection.ts';
import type { OutboxEntry, UnsentEntry } from '../offline/database.ts';
import { isShownTo, onOutboxChange, readEntries } from '../offline/outbox-store.ts';
import { categoriesQuery } from '../reports/queries.ts';
import { entriesQuery, sendingQuery } from './queries.ts';
import { sendEntry } from './send-entry.ts';

const ROUND_MS = 15_000;
const LONGEST_PAUSE_MS = 10 * 60_000;

/** By entry. Each try uploads the photos again, which costs their owner data. */
const pauses = new Map<string, { failures: number; until: number }>();

function pause({ id, problem }: UnsentEntry): void {
  const failures = (pauses.get(id)?.failures ?? 0) + 1;
  const asked = Number(problem?.params.retryAfter ?? 0) * 1000;
  const wait = asked || Math.min(ROUND_MS * 2 ** (failures - 1), LONGEST_PAUSE_MS);
  pauses.set(id, { failures, until: Date.now() + wait });
}

async function nextFor(userId: string | undefined): Promise<UnsentEntry | undefined> {
  return (await readEntries()).find(
    (entry: OutboxEntry): entry is UnsentEntry =>
      entry.state === 'waiting' &&
      isShownTo(userId, entry) &&
      (pauses.get(entry.id)?.until ?? 0) <= Date.now(),
  );
}

async function sendWaiting(queryClient: QueryClient): Promise<void> {
  const knownId = (): string | undefined =>
    queryClient.getQueryData(viewerQuery.queryKey)?.user?.id;
  while (!onlineManager.isOnline() || (await nextFor(knownId()))) {
    // Before each upload, so that no photo is spent on a dead line or an ended sign-in.
    const before = knownId();
    const viewer = await checkConnection();
    if (!viewer) return;
    // An answer from before a logout must not sign anyone back in.
    if (knownId() !== before) continue;
    queryClient.setQueryData(viewerQuery.queryKey, viewer);

    const entry = await nextFor(viewer.user?.id);
    if (!entry) return;
    queryClient.setQueryData(sendingQuery.queryKey, entry.id);
    const outcome = await sendEntry(entry).finally(async () => {
      await queryClient.invalidateQueries(entriesQuery);
      queryClient.setQueryData(sendingQuery.queryKey, null);
    });
    if (outcome?.state === 'waiting') pause(outcome);
    if (outcome?.state === 'sent') void queryClient.invalidateQueries({ queryKey: ['reports'] });
    // The category may have changed since the report was written.
    if (outcome?.state === 'refused') void queryClient.invalidateQueries(categoriesQuery);
  }
}

let queued = false;

/** Tabs take turns. The lock ends with its tab, so a closed one holds nothing up. */
function takeTurn(queryClient: QueryClient): void {
  if (queued) return;
  queued = true;
  navigator.locks
    .request('outbox', () => {
      queued = false;
      return sendWaiting(queryClient);
    })
    // Storage has failed. The next round tries again.
    .catch(() => {});
}

/** Tries now, whatever the pauses. */
export function sendNow(queryClient: QueryClient): void {
  pauses.clear();
  takeTurn(queryClient);
}

/** Sends what waits, and looks for the network while it is gone, until the result is called. */
export function startSending(queryClient: QueryClient): () => void {
  const round = (): void => takeTurn(queryClient);
  const timer = window.setInterval(round, ROUND_MS);
  const stops = [
    onOutboxChange(round),
    onlineManager.subscribe((online) => online && sendNow(queryClient)),
  ];
  sendNow(queryClient);
  return () => {
    window.clearInterval(timer);
    for (const stop of stops) stop();
  };
}
