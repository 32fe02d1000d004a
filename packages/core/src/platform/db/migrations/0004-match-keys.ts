import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const MATCH_KEYS = `
  key bigint not null,
  direction text not null,
  report_id uuid not null,
  primary key (tenant_id, key, direction, report_id),
  foreign key (tenant_id, report_id) references reports on delete cascade`;

// Row-level security binds the owner too, so each tenant is entered in turn.
const QUEUE_BACKFILL = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      insert into outbox (id, name, lane, payload)
      values (gen_random_uuid(), 'backfill-match-keys', 'bulk', '{}');
    end loop;
    perform set_config('reunion.tenant_id', '', true);
  end $$`;

export class MatchKeys extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('match_keys', MATCH_KEYS));
    // Led by the tenant, it would tempt the planner to read all of a new tenant's keys for each term.
    this.addSql('create index on match_keys (report_id, tenant_id)');
    this.addSql(QUEUE_BACKFILL);
  }
}
