import { type FailedJobView, jobEndpoints } from '@reunion/contracts';
import { implement, Problem, type Route } from '@reunion/contracts/server';
import { auditDetails } from '../../model/audit.ts';
import { transaction } from '../../platform/context.ts';
import { mapPage, paginate } from '../../platform/db/paginate.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { OutboxRow } from '../../platform/jobs/outbox.ts';
import { readBacklog } from './backlog.ts';

const FAILED = { failedAt: { $ne: null } };

function presentFailedJob({ id, name, attempts, error, failedAt }: OutboxRow): FailedJobView {
  return { id, name, attempts, error: error ?? '', failedAt: failedAt?.toISOString() ?? '' };
}

export const jobRoutes: Route<RequestScope>[] = implement(jobEndpoints, {
  'GET /jobs/summary': (scope) =>
    transaction(scope, ({ em }) =>
      // One statement, so that a job which fails meanwhile is counted exactly once.
      em.execute<{ pending: number; failed: number }>(
        'select (count(*) - count(failed_at))::int as pending, count(failed_at)::int as failed from outbox',
        [],
        'get',
      ),
    ),

  'GET /jobs/backlog': (scope) => transaction(scope, readBacklog),

  'GET /jobs/failed': async (scope, { query }) => {
    const page = await paginate(query, ({ where, ...window }) =>
      transaction(scope, ({ em }) => em.find(OutboxRow, { ...where, ...FAILED }, window)),
    );
    return mapPage(page, presentFailedJob);
  },

  'POST /jobs/:id/retry': (scope, { params: { id } }) =>
    transaction(scope, async (ctx) => {
      const [retried] = await ctx.em.execute<{ name: string }[]>(
        `update outbox set failed_at = null, error = null, attempts = 0, handed_at = null, run_at = now()
        where id = ? and failed_at is not null returning name`,
        [id],
      );
      if (!retried) throw new Problem('not_found');
      auditDetails(ctx, 'job.retried', id, [{ name: 'job', value: retried.name }]);
    }),
});
