import * as z from 'zod';
import type { TenantContext } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';
import { rebuildSpace } from './sync-index.ts';

export const clearSpaceJob = defineJob({
  name: 'clear-vector-space',
  lane: 'bulk',
  payload: z.object({ id: z.string(), dimensions: z.int() }),
  async run(scope, space) {
    await scope.platform.vectorIndex.clear(scope.tenant.id, space);
    // The plugin may have been turned on again, and have written to the space, since it was dropped.
    await rebuildSpace(scope, space);
  },
});

/** Deletes a plugin's embeddings now, and their copies in the index right after. */
export async function dropSpaces(
  ctx: TenantContext,
  pluginId: string,
  keep: VectorSpace[] = [],
): Promise<void> {
  const dropped = await ctx.em.execute<VectorSpace[]>(
    `delete from vector_spaces where plugin_id = ? and not ?::jsonb @> to_jsonb(id)
    returning id, dimensions`,
    [pluginId, JSON.stringify(keep.map(({ id }) => id))],
  );
  for (const space of dropped) enqueue(ctx, clearSpaceJob, space);
}
