import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const API_KEYS = `
  id uuid not null,
  owner_id uuid not null,
  name text not null,
  scopes jsonb not null,
  secret_hash text not null,
  ending text not null,
  created_at timestamptz not null,
  expires_at timestamptz,
  last_used_at timestamptz,
  primary key (tenant_id, id),
  unique (tenant_id, secret_hash),
  foreign key (tenant_id, owner_id) references users on delete cascade`;

export class ApiKeys extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('api_keys', API_KEYS));
  }
}
