import { isIdentifier, type ReportChanges } from '@reunion/contracts';
import { Category } from '../../model/category.entity.ts';
import { findOwnReport } from '../../model/find-reports.ts';
import type { Report } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import { type TenantContext, transaction } from '../../platform/context.ts';
import type { RequestScope } from '../../platform/http/client.ts';
import { canBeLookedUp, numberReadings } from './identifiers.ts';
import { searchWordsOf } from './terms.ts';

export const LOOKUPS = { name: 'identifier-lookups', max: 30, seconds: 60 * 60 };

/** Every way to learn whether a number is in the portal counts here, whatever it then finds. */
async function countLookup(scope: RequestScope): Promise<void> {
  const { platform, tenant, viewer, client } = scope;
  if (isStaff(viewer)) return;
  await platform.rateLimits.counter(tenant.id, LOOKUPS, viewer.userId ?? client.network).take();
}

export async function limitNumberSearch(scope: RequestScope, q = ''): Promise<void> {
  if (numberReadings(searchWordsOf(q)).some(({ text }) => canBeLookedUp(text)))
    await countLookup(scope);
}

type Target = { category: string } | { reportId: string };

async function storedOf(
  ctx: TenantContext,
  target: Target,
): Promise<{ category: Category | null; properties: Report['properties'] }> {
  if ('reportId' in target) return findOwnReport(ctx, target.reportId);
  return { category: await ctx.em.findOne(Category, { key: target.category }), properties: {} };
}

/** The matcher tells a reporter when their number is on another report, so writing one is a try. */
export async function limitNumberWrite(
  scope: RequestScope,
  target: Target,
  values: ReportChanges['properties'],
): Promise<void> {
  if (!values || isStaff(scope.viewer)) return;

  const { category, properties } = await transaction(scope, (ctx) => storedOf(ctx, target));
  const isNew = (key: string): boolean =>
    (values[key] ?? '') !== '' && values[key] !== properties[key];
  for (const property of category?.properties ?? []) {
    if (isIdentifier(property) && isNew(property.key)) await countLookup(scope);
  }
}
