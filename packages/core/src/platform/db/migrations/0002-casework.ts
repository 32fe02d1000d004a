import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const TABLES = {
  matches: `
    id uuid not null,
    lost_id uuid not null,
    found_id uuid not null,
    state text not null check (state in ('suggested', 'confirmed', 'rejected')),
    assessment jsonb not null,
    shared_assessment jsonb,
    announced boolean not null,
    primary key (tenant_id, id),
    unique (tenant_id, lost_id, found_id),
    foreign key (tenant_id, lost_id) references reports on delete cascade,
    foreign key (tenant_id, found_id) references reports on delete cascade`,
  conversations: `
    id uuid not null,
    kind text not null check (kind in ('tip', 'claim')),
    state text not null check (state in ('open', 'approved', 'rejected', 'collected', 'closed')),
    report_id uuid not null,
    lost_report_id uuid,
    sender_id uuid,
    sender jsonb not null,
    desk_only boolean not null,
    reached_reporter boolean not null,
    made_pair boolean not null,
    awaits_staff boolean not null,
    fingerprint text,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, fingerprint),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, lost_report_id) references reports on delete set null (lost_report_id),
    foreign key (tenant_id, sender_id) references users on delete set null (sender_id)`,
  relayed_messages: `
    id uuid not null,
    conversation_id uuid not null,
    side text not null check (side in ('sender', 'reporter', 'staff')),
    text text not null,
    state text not null check (state in ('delivered', 'held', 'discarded')),
    held_for text,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, conversation_id) references conversations on delete cascade`,
  flags: `
    id uuid not null,
    report_id uuid not null,
    reason text not null,
    text text not null,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade`,
  handovers: `
    id uuid not null,
    report_id uuid not null,
    lost_reference text,
    receiver_name text not null,
    against_code boolean not null,
    identity_check text not null,
    guardian_check jsonb,
    actor_id uuid,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, actor_id) references users on delete set null (actor_id)`,
  timeline_entries: `
    id uuid not null,
    report_id uuid not null,
    kind text not null,
    outcome text,
    text text not null,
    actor_id uuid,
    other_id uuid,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, actor_id) references users on delete set null (actor_id),
    foreign key (tenant_id, other_id) references reports on delete set null (other_id)`,
  unsent_mails: `
    id uuid not null,
    kind text not null,
    reader text not null check (reader in ('account', 'staff', 'contact', 'sender')),
    email text not null,
    language text not null,
    report_id uuid not null,
    other_id uuid,
    conversation_id uuid,
    message_id uuid,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, other_id) references reports on delete set null (other_id),
    foreign key (tenant_id, conversation_id) references conversations on delete cascade,
    foreign key (tenant_id, message_id) references relayed_messages on delete cascade`,
  muted_alerts: `
    address_hash text not null,
    channel text not null check (channel in ('app', 'mail')),
    topic text not null,
    primary key (tenant_id, address_hash, channel, topic)`,
};

const COLUMNS = `
  alter table reports
    add contact_confirmed boolean not null default false,
    add kept_at text not null default '',
    add taken_over boolean not null default false,
    add merged_into_id uuid,
    add before_merge jsonb,
    add foreign key (tenant_id, merged_into_id) references reports
      on delete set null (merged_into_id);
  alter table notifications
    add conversation_id uuid,
    add foreign key (tenant_id, conversation_id) references conversations on delete cascade;
  alter table messages drop report_id, drop forwarded_at`;

const INDEXES = `
  create index on reports (tenant_id, merged_into_id) where merged_into_id is not null;
  create index on reports (tenant_id, id) where status = 'pending';
  create index on matches (tenant_id, found_id);
  create unique index on matches (tenant_id, lost_id) where state = 'confirmed';
  create unique index on matches (tenant_id, found_id) where state = 'confirmed';
  create index on conversations (tenant_id, report_id);
  create index on conversations (tenant_id, sender_id);
  create index on conversations (tenant_id, lost_report_id) where lost_report_id is not null;
  create index on conversations (tenant_id, kind, id) where awaits_staff;
  create unique index on conversations (tenant_id, report_id) where state = 'approved';
  create index on relayed_messages (tenant_id, conversation_id);
  create index on notifications (tenant_id, conversation_id) where conversation_id is not null;
  create index on flags (tenant_id, report_id);
  create index on handovers (tenant_id, report_id);
  create index on timeline_entries (tenant_id, report_id, id);
  create index on timeline_entries (tenant_id, other_id) where other_id is not null`;

export class Casework extends Migration {
  override async up(): Promise<void> {
    for (const [table, columns] of Object.entries(TABLES)) this.addSql(tenantTable(table, columns));
    this.addSql(COLUMNS);
    this.addSql(INDEXES);
  }
}
