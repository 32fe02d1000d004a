import { EntitySchema } from '@mikro-orm/postgresql';
import { v7 as newId } from 'uuid';
import * as z from 'zod';
import { brandFileName } from '../../model/tenant.entity.ts';
import { clock, HOUR } from '../../platform/clock.ts';
import { type TenantContext, type TenantScope, transaction } from '../../platform/context.ts';
import { defineJob } from '../../platform/jobs/job.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';

/**
 * Marks a stored file that the settings do not name, because it is on its way in or out.
 * The row is written before the file and deleted after it, so no crash can orphan a file.
 */
export interface LooseBrandFile {
  id: string;
  expiresAt: Date;
}

export const LooseBrandFile = new EntitySchema<LooseBrandFile>({
  name: 'LooseBrandFile',
  tableName: 'loose_brand_files',
  properties: {
    id: { type: 'uuid', primary: true },
    expiresAt: { type: 'datetime' },
  },
});

export async function storeLooseBrandFile(scope: TenantScope, content: Buffer): Promise<string> {
  const id = newId();
  const expiresAt = clock.in(HOUR);
  await transaction(scope, ({ em }) => em.insert(LooseBrandFile, { id, expiresAt }));
  await scope.platform.files.put(scope.tenant.id, brandFileName(id), content);
  return id;
}

export const deleteBrandFileJob = defineJob({
  name: 'delete-brand-file',
  lane: 'normal',
  payload: z.object({ id: z.uuid() }),
  async run(scope, { id }) {
    if (!(await transaction(scope, ({ em }) => em.count(LooseBrandFile, { id })))) return;
    await scope.platform.files.delete(scope.tenant.id, brandFileName(id));
    await transaction(scope, ({ em }) => em.nativeDelete(LooseBrandFile, { id }));
  },
});

/** Has the file deleted once the caller's transaction, which lets go of it, has committed. */
export function discardBrandFile(ctx: TenantContext, id: string): void {
  ctx.em.create(LooseBrandFile, { id, expiresAt: clock.in(HOUR) });
  enqueue(ctx, deleteBrandFileJob, { id });
}

/** Catches the uploads that a crash or a failure cut short. */
export async function sweepBrandFiles(ctx: TenantContext): Promise<void> {
  for (const file of await ctx.em.find(LooseBrandFile, { expiresAt: { $lte: clock.now() } })) {
    file.expiresAt = clock.in(HOUR);
    enqueue(ctx, deleteBrandFileJob, { id: file.id });
  }
}
