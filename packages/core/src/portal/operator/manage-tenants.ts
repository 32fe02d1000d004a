import { type Page, QUOTA_NAMES, type Quotas, type TenantQuery } from '@reunion/contracts';
import { Problem } from '@reunion/contracts/server';
import { matchOldReportsJob } from '../../casework/partners/match-partners.job.ts';
import { changesBetween } from '../../model/audit-details.ts';
import { audit, auditDetails } from '../../model/audit.ts';
import { Tenant } from '../../model/tenant.entity.ts';
import { clock } from '../../platform/clock.ts';
import { type Platform, systemScope, type TenantContext } from '../../platform/context.ts';
import { paginate } from '../../platform/db/paginate.ts';
import { wordFilters } from '../../platform/db/text-filter.ts';
import { enqueue } from '../../platform/jobs/outbox.ts';
import { logOperation } from '../tenants/platform-log.ts';
import type { ConsoleScope } from './console-scope.ts';

export function listTenants({ db }: Platform, { q, ...page }: TenantQuery): Promise<Page<Tenant>> {
  return paginate(page, ({ where, ...window }) => {
    const words = q ? wordFilters(q, ['name', 'slug', 'domain']) : [];
    return db.withTenant(null, (em) => em.find(Tenant, { $and: [where, ...words] }, window));
  });
}

/** Runs `change` inside the tenant, on its locked row, so that two operators take turns. */
export function changeTenant(
  platform: Platform,
  id: string,
  change: (ctx: TenantContext, tenant: Tenant) => Promise<void>,
): Promise<Tenant> {
  return platform.db.withTenant(id, async (em) => {
    // A stronger lock would wait for every open transaction that has added a row to this tenant.
    await em.execute('select from tenants where id = ? for no key update', [id]);
    const tenant = await em.findOne(Tenant, id);
    if (!tenant) throw new Problem('not_found');
    await change({ ...systemScope(platform, tenant), em }, tenant);
    return tenant;
  });
}

/** Each change goes into the tenant's own audit log and into the platform's. */
export function updateTenant(
  { platform, operator }: ConsoleScope,
  id: string,
  { suspended, quotas }: { suspended?: boolean; quotas?: Quotas },
): Promise<Tenant> {
  return changeTenant(platform, id, async (ctx, tenant) => {
    if (tenant.deleting) throw new Problem('tenant_being_deleted');

    if (suspended !== undefined && suspended !== Boolean(tenant.suspendedAt)) {
      const action = suspended ? 'tenant.suspended' : 'tenant.resumed';
      tenant.suspendedAt = suspended ? clock.now() : null;
      // Its partners have matched nothing with it meanwhile.
      if (!suspended) enqueue(ctx, matchOldReportsJob, {});
      audit(ctx, action, null);
      logOperation(ctx, action, tenant.slug, operator);
    }

    const changed = QUOTA_NAMES.filter((name) => quotas?.[name] !== tenant.quotas[name]);
    if (quotas && changed.length > 0) {
      const details = changesBetween(tenant.quotas, quotas);
      tenant.quotas = quotas;
      auditDetails(ctx, 'tenant.quotas-changed', null, details, changed);
      logOperation(ctx, 'tenant.quotas-changed', tenant.slug, operator);
    }
  });
}
