import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TABLES = {
  // In byte order, all that begins with a prefix is one range. The foreign key waits for the
  // commit, because a new report's own row is written last.
  search_terms: `
    report_id uuid not null,
    term text collate "C" not null,
    spelling text collate "C" not null,
    audience text not null,
    primary key (tenant_id, report_id, term, spelling, audience),
    foreign key (tenant_id, report_id) references reports
      on delete cascade deferrable initially deferred`,
  saved_searches: `
    id uuid not null,
    user_id uuid not null,
    filters jsonb not null,
    alert boolean not null,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, user_id) references users on delete cascade`,
  search_alerts: `
    report_id uuid not null,
    user_id uuid not null,
    primary key (tenant_id, report_id, user_id),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, user_id) references users on delete cascade`,
};

export class Search extends Migration {
  override async up(): Promise<void> {
    for (const [table, columns] of Object.entries(TABLES)) this.addSql(tenantTable(table, columns));
    this.addSql(`
      create index on search_terms (tenant_id, term, report_id) include (spelling, audience);
      create index on saved_searches (tenant_id, user_id);
      create index on search_alerts (tenant_id, user_id);
      alter table categories add column term_format integer not null default 0`);
  }
}
