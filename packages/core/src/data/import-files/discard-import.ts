import { clock } from '../../platform/clock.ts';
import { type TenantScope, transaction } from '../../platform/context.ts';
import { isDraft, lockDraft, tryLockImport } from './find-import.ts';
import { Import } from './import.entity.ts';
import { zipNameOf } from './photo-zip.ts';

/** Deletes what is left of the file. Of an import that was started, the counts stay. */
export async function forgetFile(scope: TenantScope, id: string): Promise<void> {
  await scope.platform.files.delete(scope.tenant.id, zipNameOf(id));
  await transaction(scope, async (ctx) => {
    const job = await tryLockImport(ctx, id);
    if (!job) return;
    await ctx.em.execute('delete from import_rows where import_id = ?', [id]);
    if (isDraft(job)) ctx.em.remove(job);
    else job.rowsKeptUntil = null;
  });
}

export async function discardDraft(scope: TenantScope, id: string): Promise<void> {
  await transaction(scope, async (ctx) =>
    Object.assign(await lockDraft(ctx, id), { state: 'checking', rowsKeptUntil: clock.now() }),
  );
  await forgetFile(scope, id);
}

export async function forgetOldFiles(scope: TenantScope): Promise<void> {
  const due = { rowsKeptUntil: { $lte: clock.now() }, state: { $ne: 'running' } } as const;
  for (const { id } of await transaction(scope, ({ em }) => em.find(Import, due)))
    await forgetFile(scope, id);
}
