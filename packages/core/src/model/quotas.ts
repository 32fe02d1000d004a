import type { QuotaName } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import type { TenantContext } from '../platform/context.ts';
import { takeLock } from '../platform/db/locks.ts';
import type { Category } from './category.entity.ts';
import type { Report } from './report.entity.ts';
import { measure } from './usage.ts';

async function requireRoom(
  ctx: TenantContext,
  name: QuotaName,
  countAdded: () => Promise<number> | number = () => 1,
): Promise<void> {
  const max = ctx.tenant.quotas[name];
  if (max === undefined) return;
  const added = await countAdded();
  if (added <= 0) return;

  // Held until the commit, so that two requests cannot both take the last place.
  await takeLock(ctx.em, `${name} quota ${ctx.tenant.id}`);
  if ((await measure(ctx, name)) + added > max) throw new Problem(`${name}_quota_reached`, { max });
}

/** No quota ever stands between a family and a missing person. */
export function requireRoomForReports(ctx: TenantContext, categories: Category[]): Promise<void> {
  return requireRoom(
    ctx,
    'reports',
    () => categories.filter(({ subject }) => subject !== 'person').length,
  );
}

/** Photos that the same change removes make room, so a swap is never refused. */
export async function requireRoomForPhotos(
  ctx: TenantContext,
  report: Report,
  count: number,
): Promise<void> {
  if (report.category.subject === 'person') return;
  await requireRoom(ctx, 'photos', async () => {
    const stored = await ctx.em.execute('select id from photos where report_id = ?', [report.id]);
    return report.photos.length + count - stored.length;
  });
}

/** Before an account becomes staff or admin, or is invited to. */
export function requireRoomForStaff(ctx: TenantContext): Promise<void> {
  return requireRoom(ctx, 'staff');
}
