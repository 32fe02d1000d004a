import type { Embeddings } from '@reunion/plugin-sdk/server';
import { IS_MERGED } from '../../model/merged-reports.ts';
import { ACTIVE_STATUSES } from '../../model/report.policy.ts';
import type { TenantContext } from '../../platform/context.ts';
import type { VectorSpace } from '../../platform/vectors/vector-index.ts';

/**
 * Inference is slow, so the report may have been closed, a photo removed or the plugin turned off
 * since the job read them. The locks make sure that no embedding outlives any of those.
 */
export async function storeEmbeddings(
  { em }: TenantContext,
  pluginId: string,
  space: VectorSpace,
  reportId: string,
  photos: Embeddings[],
): Promise<void> {
  const rows = photos.flatMap(({ photoId, embeddings }) =>
    embeddings.map((embedding) => ({ photoId, ...embedding })),
  );
  if (
    rows.some(({ vector }) => vector.length !== space.dimensions || !vector.every(Number.isFinite))
  ) {
    throw new Error(`A vector of ${space.id} must have ${space.dimensions} finite numbers`);
  }

  const [kept] = await em.execute<{ id: string }[]>(
    `select case when ${IS_MERGED.text} then merged_into_id else r.id end as id
    from reports r, tenant_plugins p where r.id = ? and p.plugin_id = ? and p.enabled
    for update of r for share of p`,
    [reportId, pluginId],
  );
  if (!kept) return;
  // A statement of its own, so that it sees what was committed while the first one waited.
  const active = await em.execute<unknown[]>(
    'select 1 from reports where id = ? and status in (?) and deleted_at is null',
    [kept.id, ACTIVE_STATUSES],
  );
  if (active.length === 0) return;

  await em.execute(
    'insert into vector_spaces (id, plugin_id, dimensions) values (?, ?, ?) on conflict do nothing',
    [space.id, pluginId, space.dimensions],
  );
  await em.execute(
    `delete from embeddings where space_id = ? and report_id = ?
    and ?::jsonb @> jsonb_build_array(photo_id)`,
    [space.id, reportId, JSON.stringify(photos.map(({ photoId }) => photoId))],
  );
  await em.execute(
    `insert into embeddings (space_id, report_id, photo_id, vector, detail)
    select ?, ?, p.id, given.vector, given.detail
    from json_to_recordset(?) as given("photoId" uuid, vector real[], detail jsonb)
    left join photos p on p.id = given."photoId" and p.report_id = ?
    where p.id is not null or given."photoId" is null`,
    [space.id, reportId, JSON.stringify(rows), reportId],
  );
}
