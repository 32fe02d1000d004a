import { describeError } from '../log/describe-error.ts';
import type { Job, JobScope } from './job.ts';
import type { OutboxRow } from './outbox.ts';

const DEFAULT_ATTEMPTS = 10;
const MAX_BACKOFF_SECONDS = 300;

type Attempt = Pick<OutboxRow, 'name' | 'payload' | 'attempts'>;

// The try is counted before it runs, so a job that kills its worker still ends in the failed list.
const BEGIN_ATTEMPT = `update outbox set attempts = attempts + 1
  where id = ? and failed_at is null and run_at <= now()
  returning name, payload, attempts`;
const RETRY_LATER =
  'update outbox set run_at = now() + make_interval(secs => ?), handed_at = null where id = ?';
const GIVE_UP = 'update outbox set failed_at = now(), error = ? where id = ?';

/** Runs one outbox row, then deletes it, sets its next try or moves it to the failed list. */
export async function runJob(
  tenantScope: JobScope,
  id: string,
  jobs: ReadonlyMap<string, Job>,
): Promise<void> {
  const { db } = tenantScope.platform;
  const tenantId = tenantScope.tenant.id;
  const [attempt] = await db.inTenant<Attempt>(tenantId, BEGIN_ATTEMPT, [id]);
  if (!attempt) return;

  const { name, payload, attempts } = attempt;
  const log = tenantScope.log.child({ job: name, jobId: id });
  const scope = { ...tenantScope, log };
  const job = jobs.get(name);
  const allowed = job?.attempts ?? DEFAULT_ATTEMPTS;

  try {
    // During an upgrade a newer worker may know it, so this too is tried again.
    if (!job) throw new Error('This worker does not know the job');
    if (attempts > allowed) throw new Error('The worker stopped while it ran this job');
    await job.run(scope, job.payload.parse(payload));
  } catch (error) {
    if (attempts < allowed) {
      log.warn({ error, attempts }, 'A job failed and will be tried again');
      const seconds = Math.min(2 ** (attempts - 1), MAX_BACKOFF_SECONDS);
      await db.inTenant(tenantId, RETRY_LATER, [seconds, id]);
      return;
    }
    log.error({ error, attempts }, 'A job failed for the last time');
    try {
      await job?.onFailed?.(scope, job.payload.parse(payload));
    } catch (cleanUpError) {
      log.error({ error: cleanUpError }, 'Cleaning up after the job failed too');
    }
    await db.inTenant(tenantId, GIVE_UP, [describeError(error), id]);
    return;
  }
  await db.inTenant(tenantId, 'delete from outbox where id = ?', [id]);
}
