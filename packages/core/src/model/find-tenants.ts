import type { FilterQuery } from '@mikro-orm/postgresql';
import type { Platform } from '../platform/context.ts';
import { Tenant, withDefaults } from './tenant.entity.ts';

export function findTenants({ db }: Platform, where: FilterQuery<Tenant> = {}): Promise<Tenant[]> {
  return db.withTenant(null, (em) => em.find(Tenant, where, { orderBy: { id: 'asc' } }));
}

/** Every request and job begins with this, so it is one statement and no transaction. */
export async function findTenantBy(
  { db }: Platform,
  column: 'id' | 'slug' | 'domain',
  value: string,
): Promise<Tenant | undefined> {
  const [row] = await db.lookUp<Tenant>(
    null,
    `select id, slug, domain, name, settings, demo, quotas, deleting,
      suspended_at as "suspendedAt", created_at as "createdAt"
    from tenants where ${column} = ?`,
    [value],
  );
  return row && { ...row, settings: withDefaults(row.settings) };
}
