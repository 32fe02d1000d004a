import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TEXTS = `
  id uuid not null,
  purpose text not null check (purpose in ('code', 'news', 'test')),
  phone text not null,
  language text not null,
  pending_code_id uuid,
  kind text,
  report_id uuid,
  reference text not null,
  other_id uuid,
  conversation_id uuid,
  sender_id uuid,
  matters boolean not null,
  call_id uuid,
  link_hash text,
  state text not null check (state in ('waiting', 'sending', 'sent', 'delivered', 'failed')),
  failure text,
  detail text not null,
  gateway text,
  gateway_id text,
  segments integer not null,
  created_at timestamptz not null,
  primary key (tenant_id, id),
  foreign key (tenant_id, report_id) references reports on delete cascade,
  foreign key (tenant_id, other_id) references reports on delete set null (other_id),
  foreign key (tenant_id, conversation_id) references conversations on delete cascade,
  foreign key (tenant_id, sender_id) references users on delete cascade`;

const BUDGETS = `
  countries jsonb,
  daily_budget integer,
  day date,
  codes integer not null default 0,
  news integer not null default 0,
  primary key (tenant_id)`;

const CHANGES = `
  alter table users alter email drop not null,
    add phone text,
    add phone_proved_at timestamptz,
    add unique (tenant_id, phone),
    add constraint users_way_in check (email is not null or phone is not null and role = 'user');
  alter table pending_codes add phone text not null default '', add user_id uuid,
    add foreign key (tenant_id, user_id) references users on delete cascade;
  alter table sessions add by_text boolean not null default false;
  alter table muted_alerts drop constraint muted_alerts_channel_check,
    add check (channel in ('app', 'mail', 'text'));
  alter table reports add guest jsonb;
  create index on reports (tenant_id, idempotency_key) where guest is not null;
  create index on reports (tenant_id) where guest is not null and reporter_id is null;
  create index on texts (tenant_id, phone, created_at);
  create index on texts (tenant_id, report_id) where report_id is not null;
  create index on texts (tenant_id, other_id) where other_id is not null;
  create index on texts (tenant_id, conversation_id) where conversation_id is not null;
  create index on texts (tenant_id, gateway_id) where gateway_id is not null;
  create index on texts (tenant_id, link_hash) where link_hash is not null`;

export class Phones extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('texts', TEXTS));
    this.addSql(tenantTable('text_budgets', BUDGETS));
    this.addSql(CHANGES);
  }
}
