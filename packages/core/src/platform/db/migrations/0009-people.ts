import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TENANT_TABLES = {
  invitations: `
    id uuid not null,
    email text not null,
    role text not null check (role in ('user', 'staff', 'admin')),
    language text not null,
    invited_by_id uuid not null,
    seed text not null,
    expires_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, email),
    foreign key (tenant_id, invited_by_id) references users on delete cascade`,
  sign_on_providers: `
    id uuid not null,
    issuer text not null,
    client_id text not null,
    client_secret text not null,
    domains jsonb not null,
    new_account_role text check (new_account_role in ('user', 'staff')),
    primary key (tenant_id, id),
    unique (tenant_id)`,
  sign_on_identities: `
    id uuid not null,
    issuer text not null,
    subject text not null,
    user_id uuid not null,
    primary key (tenant_id, id),
    unique (tenant_id, issuer, subject),
    foreign key (tenant_id, user_id) references users on delete cascade`,
};

export class People extends Migration {
  override async up(): Promise<void> {
    this.addSql(`alter table users
      alter password_hash drop not null,
      add disabled_at timestamptz,
      add two_step_key text,
      add two_step_used_up_to integer not null default 0,
      add recovery_hashes jsonb not null default '[]'`);
    this.addSql(`alter table sessions
      add waits_for_code boolean not null default false,
      add offered_key text`);
    for (const [table, columns] of Object.entries(TENANT_TABLES)) {
      this.addSql(tenantTable(table, columns));
    }
    this.addSql('create index on sign_on_identities (tenant_id, user_id)');
  }
}
