import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const NOTIFICATION_READS = `
  user_id uuid not null,
  notification_id uuid not null,
  primary key (tenant_id, user_id, notification_id),
  foreign key (tenant_id, user_id) references users on delete cascade,
  foreign key (tenant_id, notification_id) references notifications on delete cascade`;

const AUDIT_DETAILS = `
  alter table audit_entries add details jsonb not null default '[]';
  grant insert (details) on audit_entries to reunion_app`;

// `id` is that of the invitation or the key, which the row outlives. It can be erased, not changed.
const AUDIT_LABELS = `
  id uuid not null,
  kind text not null check (kind in ('email', 'name')),
  label text not null,
  created_at timestamptz not null,
  primary key (tenant_id, id)`;

const LABEL_WHAT_IS_THERE = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      insert into audit_labels (tenant_id, id, kind, label, created_at)
      select tenant_id, id, 'email', email, now() from invitations where tenant_id = tenant
      union all
      select tenant_id, id, 'name', name, created_at from api_keys where tenant_id = tenant;
    end loop;
  end $$`;

export class Records extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('notification_reads', NOTIFICATION_READS));
    this.addSql('create index on notification_reads (tenant_id, notification_id)');
    this.addSql(AUDIT_DETAILS);
    this.addSql(tenantTable('audit_labels', AUDIT_LABELS));
    this.addSql('revoke update on audit_labels from reunion_app');
    this.addSql(LABEL_WHAT_IS_THERE);
  }
}
