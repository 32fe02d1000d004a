import * as z from 'zod';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { arrayOf } from '../../platform/db/sql.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { findSpaces, syncIndex } from '../../plugin-host/embeddings/sync-index.ts';
import { forgetOldFiles } from '../import-files/discard-import.ts';

const payload = z.object({
  reportIds: z.array(z.uuid()),
  userId: z.uuid().optional(),
  /** Of the address of an account, from `addressTag`. */
  mailTag: z.string().optional(),
  /** The same of its number. */
  textTag: z.string().optional(),
});
export type Traces = z.output<typeof payload>;

const PAUSE_MS = 2000;

/** Plugins are still being told that the reports have gone, and may write that down. */
async function othersAreAtWork({ em }: TenantContext, { reportIds }: Traces): Promise<boolean> {
  const rows = await em.execute<object[]>(
    `select from outbox where failed_at is null and payload ->> 'reportId' = any(?::text[]) limit 1`,
    [arrayOf(reportIds)],
  );
  return rows.length > 0;
}

async function emptyPluginStores(
  { em }: TenantContext,
  { reportIds, userId }: Traces,
): Promise<void> {
  const ids = [...reportIds, ...(userId ? [userId] : [])];
  await em.execute(
    `delete from plugin_values where not outlives_erasure and exists (
      select from regexp_matches(key || value::text, '[0-9a-f]{8}-[0-9a-f-]{27}', 'g') held
      where held[1] = any(?::text[]))`,
    [arrayOf(ids)],
  );
}

/** Reaches the stores that an erasure's own transaction cannot. It is tried until all have answered. */
export const forgetTracesJob: Job<Traces> = defineJob({
  name: 'forget-traces',
  lane: 'normal',
  payload,
  async run(scope, traces) {
    const { reportIds, userId, mailTag, textTag } = traces;
    for (const space of await transaction(scope, findSpaces))
      await syncIndex(scope, space, reportIds);
    await forgetOldFiles(scope);
    await scope.platform.mailStore.forget(
      [...reportIds, userId, mailTag, textTag].flatMap((tag) => tag ?? []),
    );

    await transaction(scope, async (ctx) => {
      if (await othersAreAtWork(ctx, traces))
        enqueue(ctx, forgetTracesJob, traces, { runAt: new Date(Date.now() + PAUSE_MS) });
      else await emptyPluginStores(ctx, traces);
    });
  },
});
