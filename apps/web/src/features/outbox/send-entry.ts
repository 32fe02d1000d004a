import { ApiError, isProblem, NetworkError } from '@reunion/plugin-sdk/web';
import type { OutboxEntry, SentEntry, UnsentEntry } from '../offline/database.ts';
import { readPhotos, updateEntry } from '../offline/outbox-store.ts';
import { postAsGuest, postReport } from '../report-form/post-report.ts';

async function post(entry: UnsentEntry, photos: File[]): Promise<SentEntry['receipt']> {
  const { report, ownerId, idempotencyKey } = entry;
  if (ownerId === null)
    return { ...(await postAsGuest({ report, photos }, { idempotencyKey })), pending: true };

  const { id, reference, status } = await postReport(
    { report, photos },
    { idempotencyKey, writerId: ownerId },
  );
  return { id, reference, pending: status === 'pending' };
}

function afterFailure(entry: UnsentEntry, error: unknown): UnsentEntry {
  if (!(error instanceof ApiError)) return { ...entry, mayHaveArrived: true, problem: undefined };

  const { problem } = error;
  if (problem.status >= 500) return { ...entry, mayHaveArrived: true, problem };
  const willPass =
    [401, 408, 429].includes(problem.status) ||
    isProblem(error, 'two_step_due', 'portal_suspended');
  return { ...entry, state: willPass ? 'waiting' : 'refused', problem };
}

async function outcomeOf(entry: UnsentEntry, photos: File[]): Promise<OutboxEntry> {
  try {
    const receipt = await post(entry, photos);
    if (!receipt.reference) throw new NetworkError('Something else answered for the portal');
    const { id, ownerId, writtenAt, name, subject, direction } = entry;
    const summary = { id, ownerId, writtenAt, name, subject, direction };
    return { ...summary, state: 'sent', sentAt: Date.now(), receipt };
  } catch (error) {
    return afterFailure(entry, error);
  }
}

/** One try. Every try has the same key and content, so the server makes one report of them all. */
export async function sendEntry(entry: UnsentEntry): Promise<OutboxEntry | undefined> {
  const photos = await readPhotos(entry);
  // Noted first, since the app may be closed before the answer comes.
  if (!(await updateEntry({ ...entry, mayHaveArrived: true }))) return undefined;
  const outcome = await outcomeOf(entry, photos);
  await updateEntry(outcome);
  return outcome;
}
