import type { FilterQuery } from '@mikro-orm/postgresql';
import type { Platform } from '../../platform/context.ts';
import { Tenant } from './tenant.entity.ts';

export function findTenants({ db }: Platform, where: FilterQuery<Tenant> = {}): Promise<Tenant[]> {
  return db.withTenant(null, (em) => em.find(Tenant, where, { orderBy: { id: 'asc' } }));
}
