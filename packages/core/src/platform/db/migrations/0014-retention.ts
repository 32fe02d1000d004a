import { Migration } from '@mikro-orm/migrations';

export class Retention extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table categories add expires_after_days integer, add deletes_after_days integer;
      alter table reports
        add renewed_at timestamptz not null default now(),
        add reminded_at timestamptz;
      create index on reports (tenant_id, category_id, renewed_at)
        where status in ('pending', 'open') and deleted_at is null;
      alter table plugin_values add outlives_erasure boolean not null default false;
      alter table platform_values add outlives_erasure boolean not null default false`);
  }
}
