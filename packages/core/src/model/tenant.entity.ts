import { EntitySchema, JsonType } from '@mikro-orm/postgresql';
import { type TenantSettings, tenantSettingsSchema } from '@reunion/contracts';
import type { TenantIdentity } from '../platform/context.ts';

export interface Tenant extends TenantIdentity {
  suspendedAt: Date | null;
  /** There is no way back from this. Only a suspended tenant can be marked. */
  deleting: boolean;
  createdAt: Date;
}

const DEFAULTS = tenantSettingsSchema.parse({});

/** A setting that is newer than the row reads as its default. */
export function withDefaults(stored: unknown): TenantSettings {
  return Object.assign(structuredClone(DEFAULTS), stored);
}

class SettingsType extends JsonType {
  override convertToJSValue(...stored: Parameters<JsonType['convertToJSValue']>): unknown {
    return withDefaults(super.convertToJSValue(...stored));
  }
}

export const Tenant = new EntitySchema<Tenant>({
  name: 'Tenant',
  tableName: 'tenants',
  properties: {
    id: { type: 'uuid', primary: true },
    slug: { type: 'text' },
    domain: { type: 'text', nullable: true },
    name: { type: 'text' },
    settings: { type: new SettingsType() },
    demo: { type: 'boolean' },
    quotas: { type: 'json' },
    suspendedAt: { type: 'datetime', nullable: true },
    deleting: { type: 'boolean' },
    createdAt: { type: 'datetime' },
  },
});

export function brandFileName(id: string): string {
  return `brand-${id}`;
}
