import { Problem } from '@reunion/contracts/server';
import type { TenantContext } from '../../platform/context.ts';
import { Import } from './import.entity.ts';

/** Holds it until the transaction ends, so that a batch, a correction and an undo take turns. */
export async function tryLockImport({ em }: TenantContext, id: string): Promise<Import | null> {
  await em.execute('select from imports where id = ? for no key update', [id]);
  return em.findOne(Import, { id }, { populate: ['category'], refresh: true });
}

export async function lockImport(ctx: TenantContext, id: string): Promise<Import> {
  const found = await tryLockImport(ctx, id);
  if (!found) throw new Problem('not_found');
  return found;
}

export async function findImport({ em }: TenantContext, id: string): Promise<Import> {
  const found = await em.findOne(Import, { id }, { populate: ['category'] });
  if (!found) throw new Problem('not_found');
  return found;
}

/** One that is still being checked counts, since a crash may have left it so. */
export function isDraft({ state }: Import): boolean {
  return state === 'draft' || state === 'checking';
}

export async function lockDraft(ctx: TenantContext, id: string): Promise<Import> {
  const found = await lockImport(ctx, id);
  if (!isDraft(found)) throw new Problem('import_not_a_draft');
  return found;
}
