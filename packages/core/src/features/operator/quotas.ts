import type { TenantContext } from '../../platform/context.ts';
import type { Category } from '../categories/category.entity.ts';

export async function requireRoomForReport(
  _ctx: TenantContext,
  _category: Category,
): Promise<void> {}

/** Before an account becomes staff or admin, or is invited to. */
export async function requireRoomForStaff(_ctx: TenantContext): Promise<void> {}
