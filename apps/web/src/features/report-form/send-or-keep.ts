import type { ReportRules } from '@reunion/contracts';
import { NetworkError } from '@reunion/plugin-sdk/web';
import { onlineManager } from '@tanstack/react-query';
import { checkConnection, worksOffline } from '../offline/connection.ts';
import type { UnsentEntry } from '../offline/database.ts';
import { saveEntry } from '../offline/outbox-store.ts';
import { filesOf, namesOf, type Submission } from './form-values.ts';
import type { Delivery, Kept } from './use-report-form.ts';

type Origin = Pick<UnsentEntry, 'id' | 'ownerId' | 'idempotencyKey' | 'mayHaveArrived'>;

export async function keepReport(
  rules: ReportRules,
  { report, photos }: Submission,
  origin: Origin,
): Promise<Kept> {
  const names = namesOf(rules).map(({ key }) => report.properties[key]);
  const entry: UnsentEntry = {
    ...origin,
    state: 'waiting',
    writtenAt: Date.now(),
    name: names.filter((name) => name && typeof name === 'string').join(' '),
    subject: rules.category.subject,
    direction: rules.direction,
    report,
  };
  await saveEntry(entry, filesOf(photos));
  // Or else a browser that is short of space may empty the outbox.
  void navigator.storage.persist();
  return { kept: true };
}

/** Makes `post` fall back on the outbox. A failure while the portal answers stays a failure. */
export function sendOrKeep<Answer>(
  post: (submission: Submission, delivery: Delivery) => Promise<Answer>,
  rules: ReportRules,
): (submission: Submission, delivery: Delivery) => Promise<Answer | Kept> {
  if (!worksOffline()) return post;

  return async (submission, delivery) => {
    const tries = onlineManager.isOnline();
    if (tries) {
      try {
        return await post(submission, delivery);
      } catch (error) {
        if (!(error instanceof NetworkError) || (await checkConnection())) throw error;
      }
    }
    const { idempotencyKey, writerId: ownerId = null } = delivery;
    const mayHaveArrived = tries || delivery.mayHaveArrived;
    const origin = { id: crypto.randomUUID(), ownerId, idempotencyKey, mayHaveArrived };
    return keepReport(rules, submission, origin).catch((cause: unknown) => {
      throw new NetworkError('No network, and no room on the device', { cause });
    });
  };
}
