import { isDeepStrictEqual } from 'node:util';
import type { AuditDetail, BrandFiles, TenantSettings } from '@reunion/contracts';
import type { TenantContext } from '../platform/context.ts';
import { changesBetween } from './audit-details.ts';
import { auditDetails } from './audit.ts';
import { lockTenant } from './locks.ts';

/** The others, such as the team and the contact, can name a person. */
const AUDITED_TEXTS = [
  'name',
  'language',
  'languages',
  'dateOrder',
  'timeZone',
  'country',
  'reviewedSubjects',
  'placeLevels',
  'signOnLabel',
];

function changedFiles(before: BrandFiles, after = before): AuditDetail[] {
  const ids = new Map(Object.entries(before).map(([slot, file]) => [slot, file.id]));
  const set = Object.entries(after).flatMap(([slot, file]) =>
    file.id === ids.get(slot) ? [] : slot,
  );
  const removed = [...ids.keys()].filter((slot) => !(slot in after));
  return [
    { name: 'filesSet', value: set },
    { name: 'filesRemoved', value: removed },
  ].filter(({ value }) => value.length > 0);
}

/** Gives the context with the tenant as it now is. Two admins take turns, and lose nothing. */
export async function changeSettings(
  ctx: TenantContext,
  changes: Partial<TenantSettings & { name: string }>,
): Promise<TenantContext> {
  const tenant = await lockTenant(ctx);
  const before: Record<string, unknown> = { name: tenant.name, ...tenant.settings };
  const changed = Object.entries(changes).flatMap(([key, value]) =>
    isDeepStrictEqual(before[key], value) ? [] : [key],
  );

  const fileChanges = changedFiles(tenant.settings.brandFiles, changes.brandFiles);

  const { name = tenant.name, ...settings } = changes;
  tenant.name = name;
  tenant.settings = { ...tenant.settings, ...settings };
  if (changed.length > 0) {
    const details = changesBetween(before, changes, AUDITED_TEXTS);
    auditDetails(ctx, 'settings.updated', null, [...details, ...fileChanges], changed);
  }
  await ctx.em.flush();
  return { ...ctx, tenant };
}
