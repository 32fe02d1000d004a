import type { Viewer } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { sameSecret } from '@reunion/plugin-sdk/server';
import { validate as isId } from 'uuid';
import { type TenantContext, type TenantScope, VISITOR } from '../platform/context.ts';
import { Report } from './report.entity.ts';

/** An image cannot send a header. So the photos have a key of their own, which opens nothing else. */
type Opens = 'report' | 'photos';

export function guestKeyOf({ platform }: TenantScope, reportId: string, opens: Opens): string {
  return platform.sign('guest', reportId, opens).toString('base64url', 0, 18);
}

/** A visitor who stands in for the report's reporter. A wrong key finds nothing. */
export async function findGuest(
  ctx: TenantContext,
  reportId: string,
  opens: Opens,
  key = '',
): Promise<Viewer> {
  const fits = isId(reportId) && sameSecret(key, guestKeyOf(ctx, reportId, opens));
  const report = fits && (await ctx.em.findOne(Report, reportId, { disableIdentityMap: true }));
  if (!report || !report.guest?.linkWorks) throw new Problem('not_found');
  return { ...VISITOR, guestOf: reportId };
}
