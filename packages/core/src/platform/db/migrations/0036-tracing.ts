import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const COLUMNS = `
  alter table reports
    add occurred_time text,
    add urgent boolean not null default false,
    add restricted_to uuid[] check (restricted_to is null or audience = 'staff'),
    add kept_from_partners boolean not null default false,
    add death_untold boolean not null default false,
    add condition text check (condition in ('well', 'injured', 'unconscious', 'deceased')),
    add facility text not null default '',
    add consent jsonb;
  alter table photos add age_taken integer;
  alter table users add on_call boolean not null default false`;

// A partner's id has no foreign key, since no row may lead out of its tenant.
const TABLES = {
  case_files: `
    id uuid not null,
    version integer not null,
    owner_id uuid,
    taken boolean not null,
    pages integer not null,
    paged_at timestamptz,
    next_action text not null,
    next_action_on date,
    primary key (tenant_id, id),
    foreign key (tenant_id, id) references reports on delete cascade,
    foreign key (tenant_id, owner_id) references users on delete set null (owner_id)`,
  public_alerts: `
    id uuid not null,
    report_id uuid not null,
    place jsonb not null,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, report_id),
    foreign key (tenant_id, report_id) references reports on delete cascade`,
  alert_areas: `
    id uuid not null,
    user_id uuid not null,
    place jsonb not null,
    primary key (tenant_id, id),
    unique (tenant_id, user_id, place),
    foreign key (tenant_id, user_id) references users on delete cascade`,
  sightings: `
    id uuid not null,
    report_id uuid not null,
    conversation_id uuid,
    seen_on date not null,
    seen_time text,
    place text not null,
    text text not null,
    witness jsonb,
    face text,
    state text not null check (state in ('unverified', 'verified', 'ruled-out')),
    decided_by_id uuid,
    fingerprint text,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, fingerprint),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, conversation_id) references conversations on delete cascade,
    foreign key (tenant_id, decided_by_id) references users on delete set null (decided_by_id)`,
  partnerships: `
    id uuid not null,
    partner_id uuid not null,
    subjects jsonb not null,
    agreed jsonb not null,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, partner_id)`,
  partner_matches: `
    id uuid not null,
    report_id uuid not null,
    partner_id uuid not null,
    state text not null check (state in ('suggested', 'confirmed', 'rejected')),
    version integer not null default 1,
    band text not null,
    score double precision not null,
    findings jsonb not null,
    announced boolean not null,
    concerns_child boolean not null,
    silent boolean not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, partner_id) references partnerships (tenant_id, partner_id)`,
  referrals: `
    id uuid not null,
    match_id uuid not null,
    sender_id uuid not null,
    message text not null,
    fields jsonb not null,
    photo_ids jsonb not null,
    details jsonb,
    fingerprint text,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, match_id) references partner_matches on delete cascade`,
  // A row outlives its owner, so that its files are still found and deleted.
  attachments: `
    id uuid not null,
    sighting_id uuid,
    referral_id uuid,
    source_id uuid,
    width integer not null,
    height integer not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, sighting_id) references sightings on delete set null (sighting_id),
    foreign key (tenant_id, referral_id) references referrals on delete set null (referral_id)`,
};

const INDEXES = `
  create index on reports (tenant_id, id) where urgent and status in ('pending', 'open');
  create index on reports (tenant_id, id) where restricted_to is not null;
  create index on reports (tenant_id, id) where death_untold;
  create index on case_files (tenant_id, owner_id);
  create index on case_files (tenant_id, next_action_on) where next_action_on is not null;
  create index on sightings (tenant_id, report_id);
  create index on sightings (tenant_id, conversation_id);
  create index on sightings (tenant_id, id) where state = 'unverified';
  create index on partner_matches (tenant_id, report_id);
  create index on partner_matches (tenant_id, score, id) where state = 'suggested' and band <> 'weak';
  create unique index on partner_matches (tenant_id, report_id) where state = 'confirmed';
  create index on referrals (tenant_id, match_id);
  create index on attachments (tenant_id, sighting_id, referral_id);
  create index on attachments (tenant_id, referral_id)`;

// Agencies that were given the staff's export must drop a person whose case is restricted.
const WITHDRAW_RESTRICTED = `
  create function note_restriction() returns trigger language plpgsql as $$
  begin
    insert into withdrawn_people (tenant_id, id, open_until) values (new.tenant_id, new.id, greatest(now(), new.updated_at))
    on conflict (tenant_id, id) do update set open_until = excluded.open_until;
    return null;
  end $$;
  create trigger note_restriction after update of restricted_to on reports for each row
    when (old.restricted_to is null and new.restricted_to is not null and old.status = 'open')
    execute function note_restriction()`;

export class Tracing extends Migration {
  override async up(): Promise<void> {
    this.addSql(COLUMNS);
    for (const [table, columns] of Object.entries(TABLES)) this.addSql(tenantTable(table, columns));
    this.addSql(INDEXES);
    this.addSql(WITHDRAW_RESTRICTED);
  }
}
