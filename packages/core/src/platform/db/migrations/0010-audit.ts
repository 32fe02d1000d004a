import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

// The app may not name `created_at`, so the database's clock alone dates an entry.
const ENTRIES = `
  alter table audit_entries
    add column kind text not null default 'other',
    add column api_key_id uuid,
    add column report_ids uuid[] not null default '{}',
    alter column created_at type timestamptz(3),
    alter column created_at set default clock_timestamp();
  revoke insert on audit_entries from reunion_app;
  grant insert (id, actor_id, api_key_id, action, kind, subject_id, report_ids, fields)
    on audit_entries to reunion_app;
  create index on audit_entries (tenant_id, created_at, id);
  create index on audit_entries (tenant_id, kind, created_at, id);
  create index on audit_entries (tenant_id, actor_id, created_at, id);
  create index on audit_entries (tenant_id, api_key_id, created_at, id) where api_key_id is not null`;

// Under row-level security an array's index goes unused, so this table is one: the entries of
// each record.
const RECORDS = `
  record_id uuid not null,
  entry_id uuid not null,
  primary key (tenant_id, record_id, entry_id)`;

const INDEX_RECORDS = `
  revoke update, delete on audit_records from reunion_app;
  create function index_audit_entry() returns trigger language plpgsql as $$
  begin
    insert into audit_records (tenant_id, record_id, entry_id)
    select distinct new.tenant_id, record_id, new.id
    from unnest(new.report_ids || new.subject_id) as record_id where record_id is not null;
    return null;
  end $$;
  create trigger index_audit_entry after insert on audit_entries
    for each row execute function index_audit_entry()`;

export class Audit extends Migration {
  override async up(): Promise<void> {
    this.addSql(ENTRIES);
    this.addSql(tenantTable('audit_records', RECORDS));
    this.addSql(INDEX_RECORDS);
  }
}
