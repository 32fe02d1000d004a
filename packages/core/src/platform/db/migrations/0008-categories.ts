import { Migration } from '@mikro-orm/migrations';

export class Categories extends Migration {
  override async up(): Promise<void> {
    this.addSql(`
      alter table categories
        add column translations jsonb not null default '{}',
        add column enabled boolean not null default true,
        add column version integer not null default 1,
        add column archived jsonb not null default '[]';
      alter table search_terms
        add column property text not null default '',
        drop constraint search_terms_pkey,
        add primary key (tenant_id, report_id, term, spelling, audience, property)`);
  }
}
