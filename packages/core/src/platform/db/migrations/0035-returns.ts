import { Migration } from '@mikro-orm/migrations';

const COLUMNS = `
  alter table handovers
    add method text not null default 'collection' check (method in ('collection', 'proxy', 'courier')),
    add on_behalf_of text not null default '',
    add authority_check text not null default '',
    add carrier text not null default '',
    add tracking_number text not null default '',
    add office_id uuid,
    add claim_id uuid,
    add along_with_id uuid,
    add foreign key (tenant_id, office_id) references offices,
    add foreign key (tenant_id, claim_id) references conversations on delete set null (claim_id);
  create index on handovers (tenant_id, claim_id) where claim_id is not null;
  create index on handovers (tenant_id, along_with_id) where along_with_id is not null`;

export class Returns extends Migration {
  override async up(): Promise<void> {
    this.addSql(COLUMNS);
  }
}
