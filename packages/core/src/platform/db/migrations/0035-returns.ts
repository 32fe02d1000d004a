import { Migration } from '@mikro-orm/migrations';

const COLUMNS = `
  alter table handovers
    add method text not null default 'collection' check (method in ('collection', 'proxy', 'courier')),
    add on_behalf_of text not null default '',
    add authority_check text not null default '',
    add carrier text not null default '',
    add tracking_number text not null default '',
    add office_id uuid,
    add foreign key (tenant_id, office_id) references offices`;

export class Returns extends Migration {
  override async up(): Promise<void> {
    this.addSql(COLUMNS);
  }
}
