import { type FilterQuery, LockMode } from '@mikro-orm/postgresql';
import { v7 as newId } from 'uuid';
import * as z from 'zod';
import { clock, HOUR } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { LoosePhoto } from './loose-photo.entity.ts';
import { deletePhotoFiles, type Rendition, writePhotoFiles } from './photo-files.ts';

const LIFETIME_MS = HOUR;

/** Deletes the files of those photos that are still loose. One that a report took is left alone. */
export async function deleteLoosePhotos(
  scope: TenantScope,
  where: FilterQuery<LoosePhoto>,
): Promise<void> {
  // Skips locked rows: a caller that lost its connection cannot tell if its commit is still to come.
  const lockMode = LockMode.PESSIMISTIC_PARTIAL_WRITE;
  const loose = await transaction(scope, ({ em }) => em.find(LoosePhoto, where, { lockMode }));
  for (const { id } of loose) {
    await deletePhotoFiles(scope, id);
    await transaction(scope, ({ em }) => em.nativeDelete(LoosePhoto, { id }));
  }
}

/** What is stored must not be answered with an error, so this throws none. Housekeeping takes what is left. */
export function deleteUnusedPhotos(scope: TenantScope, id: string[]): Promise<void> {
  return deleteLoosePhotos(scope, { id }).catch((error: unknown) =>
    scope.platform.log.warn({ error }, 'Could not delete unused photos'),
  );
}

export async function storeLoosePhoto(
  scope: TenantScope,
  files: Partial<Record<Rendition, Buffer>>,
  pluginId: string | null = null,
): Promise<string> {
  const id = newId();
  const expiresAt = clock.in(LIFETIME_MS);
  await runSql(scope, {
    text: 'insert into loose_photos (id, plugin_id, expires_at) values (?, ?, ?)',
    params: [id, pluginId, expiresAt],
  });
  await writePhotoFiles(scope, id, files);
  return id;
}

export const deletePhotoJob = defineJob({
  name: 'delete-photo',
  lane: 'normal',
  payload: z.object({ id: z.uuid() }),
  run: deleteLoosePhotos,
});

/** Has the files deleted once the caller's transaction, which drops the photo, has committed. */
export function discardPhotoFiles(ctx: TenantContext, id: string): void {
  ctx.em.create(LoosePhoto, { id, pluginId: null, expiresAt: clock.now() });
  enqueue(ctx, deletePhotoJob, { id });
}
