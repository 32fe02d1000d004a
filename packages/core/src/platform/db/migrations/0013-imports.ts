import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TABLES = {
  imports: `
    id uuid not null,
    file_name text not null,
    format text,
    category_id uuid not null,
    direction text not null,
    state text not null
      check (state in ('checking', 'draft', 'running', 'done', 'failed', 'undoing', 'undone')),
    columns jsonb not null,
    options jsonb not null,
    notices jsonb not null,
    photo_count integer,
    check_id uuid not null,
    counts jsonb not null,
    position integer not null,
    failure jsonb,
    importer_id uuid,
    created_at timestamptz not null,
    rows_kept_until timestamptz,
    primary key (tenant_id, id),
    foreign key (tenant_id, category_id) references categories,
    foreign key (tenant_id, importer_id) references users on delete set null (importer_id)`,
  // JSON as text, since a file may hold characters that jsonb refuses.
  import_rows: `
    import_id uuid not null,
    position integer not null,
    content text not null,
    repeat integer not null default 0,
    issues text,
    primary key (tenant_id, import_id, position),
    foreign key (tenant_id, import_id) references imports on delete cascade`,
  // A note has the id of its entry in the timeline.
  source_records: `
    id uuid not null,
    format text not null,
    source_id text not null,
    kind text not null check (kind in ('report', 'note')),
    report_id uuid not null,
    import_id uuid not null,
    changed_at timestamptz not null,
    expires_at timestamptz,
    original jsonb not null,
    stored_at timestamptz not null default now(),
    primary key (tenant_id, id),
    unique (tenant_id, source_id, format, kind),
    foreign key (tenant_id, report_id) references reports
      on delete cascade deferrable initially deferred`,
};

// Led by the tenant, an index would tempt the planner to read all of a tenant that has just grown.
const COLUMNS = `
  alter table reports add import_id uuid, add import_key text;
  create index on reports (import_id, id) where import_id is not null;
  create unique index on reports (import_key, tenant_id) where import_key is not null;
  create index on source_records (report_id, tenant_id);
  create index on source_records (tenant_id, expires_at) where expires_at is not null`;

export class Imports extends Migration {
  override async up(): Promise<void> {
    for (const [table, columns] of Object.entries(TABLES)) this.addSql(tenantTable(table, columns));
    this.addSql(COLUMNS);
  }
}
