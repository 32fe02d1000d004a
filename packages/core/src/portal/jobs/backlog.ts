import type { BacklogView } from '@reunion/contracts';
import type { TenantContext } from '../../platform/context.ts';
import { LANES } from '../../platform/jobs/job.ts';
import { ageOf } from '../../platform/jobs/outbox.ts';
import { syncReportJob } from '../../plugin-host/embeddings/sync-embeddings.ts';

interface Waiting {
  name: string;
  lane: string;
  pending: number;
  oldestId: string;
}

function summed(rows: Waiting[]): BacklogView['index'] {
  return {
    pending: rows.reduce((sum, { pending }) => sum + pending, 0),
    oldestSeconds: Math.round(Math.max(0, ...rows.map(({ oldestId }) => ageOf(oldestId)))),
  };
}

/** A job that was set for a later time is left out until it is due. One that is being retried is not. */
export async function readBacklog({ em, platform }: TenantContext): Promise<BacklogView> {
  const rows = await em.execute<Waiting[]>(
    `select name, lane, count(*)::int as pending, min(id::text) as "oldestId" from outbox
    where failed_at is null and (run_at <= now() or error is not null) group by 1, 2`,
  );
  const withModels = platform.plugins.filter(({ inference }) => inference?.length);
  const feedsIndex = ({ name, lane }: Waiting): boolean =>
    name === syncReportJob.name ||
    (lane !== 'interactive' && withModels.some(({ id }) => name.startsWith(`${id}/`)));

  return {
    lanes: Object.keys(LANES).map((lane) => ({
      lane,
      ...summed(rows.filter((row) => row.lane === lane)),
    })),
    index: summed(rows.filter(feedsIndex)),
  };
}
