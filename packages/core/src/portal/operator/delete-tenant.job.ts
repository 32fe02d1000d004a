import { v7 as newId } from 'uuid';
import * as z from 'zod';
import { endAllPartnerships } from '../../casework/partners/partnerships.ts';
import { findTenants } from '../../model/find-tenants.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';
import { clearSpaceJob } from '../../plugin-host/embeddings/drop-spaces.ts';

const REPORTS_PER_RUN = 200;

/** A space that a plugin has dropped may still be in the index, with only a job to say so. */
function findIndexedSpaces({ em }: TenantContext): Promise<VectorSpace[]> {
  return em.execute<VectorSpace[]>(
    `select id, dimensions from vector_spaces
    union select payload->>'id', (payload->>'dimensions')::int from outbox where name = ?`,
    [clearSpaceJob.name],
  );
}

/** A large tenant goes in many short runs, between which other tenants' work goes on. */
async function deleteSomeReports(ctx: TenantContext): Promise<'more' | 'done'> {
  const deleted = await ctx.em.execute(
    'delete from reports where id in (select id from reports limit ?) returning id',
    [REPORTS_PER_RUN],
  );
  if (deleted.length < REPORTS_PER_RUN) return 'done';
  enqueue(ctx, deleteTenantJob, {});
  return 'more';
}

/**
 * Each step can be repeated. The tenant's row goes last and takes this job's row with it, so after
 * a crash at any point the job is still there to finish. `claim_outbox` knows it by its name.
 */
export const deleteTenantJob: Job<object> = defineJob({
  name: 'delete-tenant',
  lane: 'bulk',
  payload: z.object({}),
  async run(scope) {
    const { platform, tenant } = scope;
    const [marked] = await findTenants(platform, { id: tenant.id, deleting: true });
    if (!marked) return;
    await endAllPartnerships(scope);
    if ((await transaction(scope, deleteSomeReports)) === 'more') return;

    for (const space of await transaction(scope, findIndexedSpaces)) {
      await platform.vectorIndex.clear(tenant.id, space);
    }
    await platform.files.deleteAll(tenant.id);
    await platform.mailStore.forget([tenant.id]);
    await transaction(scope, ({ em }) =>
      em.execute('select erase_tenant(?, ?)', [tenant.id, newId()]),
    );
    // An upload that began before the suspension may have written a file until just now.
    await platform.files.deleteAll(tenant.id);
  },
});
