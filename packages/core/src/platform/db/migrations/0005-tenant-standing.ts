import { Migration } from '@mikro-orm/migrations';

export class TenantStanding extends Migration {
  override async up(): Promise<void> {
    this.addSql('alter table tenants add domain text unique, add suspended_at timestamptz');
  }
}
