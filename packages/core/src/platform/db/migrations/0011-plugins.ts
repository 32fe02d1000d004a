import { Migration } from '@mikro-orm/migrations';

export class Plugins extends Migration {
  override async up(): Promise<void> {
    this.addSql(`alter table tenant_plugins add secrets jsonb not null default '{}'`);
    // In byte order, the keys that share a prefix are one range of the index.
    this.addSql('alter table plugin_values alter key type text collate "C"');
    this.addSql('alter table platform_values alter key type text collate "C"');
    this.addSql(
      'create index on plugin_values (tenant_id, expires_at) where expires_at is not null',
    );
  }
}
