import { EntitySchema } from '@mikro-orm/postgresql';
import type { TenantIdentity } from '../../platform/context.ts';

export interface Tenant extends TenantIdentity {
  createdAt: Date;
}

export const Tenant = new EntitySchema<Tenant>({
  name: 'Tenant',
  tableName: 'tenants',
  properties: {
    id: { type: 'uuid', primary: true },
    slug: { type: 'text' },
    name: { type: 'text' },
    settings: { type: 'json' },
    demo: { type: 'boolean' },
    createdAt: { type: 'datetime' },
  },
});
