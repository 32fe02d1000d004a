import type { Usage } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';

// A deleted report makes room at once, although it can be restored for a while.
const HELD_PHOTOS = `photos p join reports r on r.tenant_id = p.tenant_id and r.id = p.report_id
  where r.deleted_at is null`;

const MEASURES: Record<keyof Usage, string> = {
  reports: `select sum(count) from report_tallies where at is null and measure = 'stored'`,
  photos: `select count(*) from ${HELD_PHOTOS}`,
  photoBytes: 'select sum(bytes) from photos',
  accounts: 'select count(*) from users',
  staff: `select count(*) from users where role <> 'user' and disabled_at is null`,
  failedJobs: 'select count(*) from outbox where failed_at is not null',
};

/** Counts what is stored. It does not flush what the transaction has yet to write. */
export async function measure({ em }: TenantContext, name: keyof Usage): Promise<number> {
  const [row] = await em.execute<{ total: string | null }[]>(`select (${MEASURES[name]}) as total`);
  return Number(row?.total ?? 0);
}

/** Numbers only: the operator reads nothing of what a tenant holds. */
export async function measureUsage(ctx: TenantContext): Promise<Usage> {
  return {
    reports: await measure(ctx, 'reports'),
    photos: await measure(ctx, 'photos'),
    photoBytes: await measure(ctx, 'photoBytes'),
    accounts: await measure(ctx, 'accounts'),
    staff: await measure(ctx, 'staff'),
    failedJobs: await measure(ctx, 'failedJobs'),
  };
}
