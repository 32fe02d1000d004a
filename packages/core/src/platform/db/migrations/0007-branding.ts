import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TENANT_TABLES = {
  // The domain is not unique, since a claim that nobody has proved must not hold anyone up.
  domain_claims: `
    domain text not null,
    primary key (tenant_id)`,
  loose_brand_files: `
    id uuid not null,
    expires_at timestamptz not null,
    primary key (tenant_id, id)`,
};

export class Branding extends Migration {
  override async up(): Promise<void> {
    for (const [table, columns] of Object.entries(TENANT_TABLES)) {
      this.addSql(tenantTable(table, columns));
    }
  }
}
