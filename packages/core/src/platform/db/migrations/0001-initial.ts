import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

// Roles belong to the whole server, so another database may have made them, even just now.
const ROLES = `
  do $$
  declare name text;
  begin
    foreach name in array array['reunion_app', 'reunion_relay'] loop
      begin
        if to_regrole(name) is null then execute format('create role %I nologin', name); end if;
      exception when duplicate_object or unique_violation then null;
      end;
    end loop;
  end $$`;

const PLATFORM_TABLES = `
  create table tenants (
    id uuid primary key,
    slug text not null unique,
    name text not null,
    settings jsonb not null,
    demo boolean not null,
    created_at timestamptz not null
  );

  -- In the layout that rate-limiter-flexible expects. Keys are keyed hashes that include the tenant.
  create table rate_limits (key text primary key, points integer not null, expire bigint);

  create table platform_values (
    plugin_id text not null,
    key text not null,
    value jsonb not null,
    expires_at timestamptz,
    primary key (plugin_id, key)
  );

  grant select, insert, update, delete on tenants, rate_limits, platform_values to reunion_app`;

const TENANT_TABLES = {
  users: `
    id uuid not null,
    email text not null,
    first_name text not null,
    last_name text not null,
    role text not null check (role in ('user', 'staff', 'admin')),
    language text not null,
    password_hash text not null,
    notifications_read_up_to uuid not null,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, email)`,
  sessions: `
    id uuid not null,
    user_id uuid not null,
    token_hash text not null,
    user_agent text not null,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, token_hash),
    foreign key (tenant_id, user_id) references users on delete cascade`,
  pending_codes: `
    id uuid not null,
    token_hash text not null,
    purpose text not null,
    email text not null,
    first_name text not null,
    last_name text not null,
    password_hash text not null,
    language text not null,
    seed text not null,
    tries integer not null,
    expires_at timestamptz not null,
    primary key (tenant_id, id),
    unique (tenant_id, token_hash)`,
  categories: `
    id uuid not null,
    key text not null,
    name text not null,
    subject text not null check (subject in ('person', 'document', 'item')),
    properties jsonb not null,
    name_required jsonb not null,
    photo_required jsonb not null,
    full_place_required jsonb not null,
    primary key (tenant_id, id),
    unique (tenant_id, key)`,
  places: `
    id uuid not null default gen_random_uuid(),
    path jsonb not null,
    key text not null,
    primary key (tenant_id, id)`,
  reports: `
    id uuid not null,
    reference text not null,
    category_id uuid not null,
    direction text not null check (direction in ('lost', 'found')),
    status text not null check (status in ('pending', 'open', 'resolved', 'hidden', 'expired')),
    outcome text check ((outcome is not null) = (status = 'resolved')),
    audience text not null check (audience in ('public', 'members', 'staff')),
    occurred_on date not null,
    place jsonb not null,
    comment text not null,
    properties jsonb not null,
    contact jsonb,
    reporter_id uuid,
    filed_by_staff boolean not null,
    needs_review boolean not null,
    closed_by_staff boolean not null,
    idempotency_key text,
    fingerprint text,
    created_at timestamptz not null,
    updated_at timestamptz not null,
    resolved_at timestamptz,
    listed_until timestamptz,
    deleted_at timestamptz,
    deleted_by_staff boolean not null,
    primary key (tenant_id, id),
    unique (tenant_id, reference),
    unique (tenant_id, reporter_id, idempotency_key),
    foreign key (tenant_id, category_id) references categories,
    foreign key (tenant_id, reporter_id) references users on delete set null (reporter_id)`,
  photos: `
    id uuid not null,
    report_id uuid not null,
    width integer not null,
    height integer not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade`,
  messages: `
    id uuid not null,
    name text not null,
    email text not null,
    phone text not null,
    text text not null,
    report_id uuid,
    forwarded_at timestamptz,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, report_id) references reports on delete cascade`,
  notifications: `
    id uuid not null,
    kind text not null,
    recipient_id uuid,
    actor_id uuid,
    report_id uuid,
    created_at timestamptz not null,
    primary key (tenant_id, id),
    foreign key (tenant_id, recipient_id) references users on delete cascade,
    foreign key (tenant_id, report_id) references reports on delete cascade`,
  loose_photos: `
    id uuid not null,
    plugin_id text,
    expires_at timestamptz not null,
    primary key (tenant_id, id)`,
  tenant_plugins: `
    plugin_id text not null,
    enabled boolean not null,
    settings jsonb not null,
    primary key (tenant_id, plugin_id)`,
  plugin_values: `
    plugin_id text not null,
    key text not null,
    value jsonb not null,
    expires_at timestamptz,
    primary key (tenant_id, plugin_id, key)`,
  vector_spaces: `
    id text not null,
    plugin_id text not null,
    dimensions integer not null,
    primary key (tenant_id, id)`,
  embeddings: `
    id uuid not null default gen_random_uuid(),
    space_id text not null,
    report_id uuid not null,
    photo_id uuid,
    vector real[] not null,
    detail jsonb,
    primary key (tenant_id, id),
    foreign key (tenant_id, space_id) references vector_spaces on delete cascade,
    foreign key (tenant_id, report_id) references reports on delete cascade,
    foreign key (tenant_id, photo_id) references photos on delete cascade`,
  // The pgvector index. Like Qdrant it is a disposable copy, so it has no foreign keys to reports.
  vector_points: `
    space_id text not null,
    report_id uuid not null,
    id uuid not null,
    audience text not null,
    reporter_id uuid,
    vector vector not null,
    primary key (tenant_id, space_id, report_id, id)`,
  outbox: `
    id uuid not null,
    name text not null,
    lane text not null,
    payload jsonb not null,
    attempts integer not null default 0,
    run_at timestamptz not null default now(),
    handed_at timestamptz,
    failed_at timestamptz,
    error text,
    primary key (tenant_id, id)`,
  audit_entries: `
    id uuid not null,
    actor_id uuid,
    action text not null,
    subject_id uuid,
    fields jsonb not null,
    created_at timestamptz not null,
    primary key (tenant_id, id)`,
};

const INDEXES = `
  create index on sessions (tenant_id, user_id);
  create index on reports (tenant_id, category_id, direction, id);
  create index on reports (tenant_id, deleted_at) where deleted_at is not null;
  create index on messages (tenant_id, report_id);
  create index on notifications (tenant_id, recipient_id, id);
  create index on notifications (tenant_id, report_id);
  create index on photos (tenant_id, report_id);
  create index on embeddings (tenant_id, report_id, space_id);
  create index on embeddings (tenant_id, photo_id);
  create index on outbox (tenant_id, lane, run_at, id) where failed_at is null`;

// The one way to look across tenants. It gives ids only, and at most `per_lane` unfinished jobs of
// one tenant and lane, so one tenant's backlog cannot fill the queue.
const RELAY = `
  create function claim_outbox(per_lane integer, lease interval)
  returns table (tenant_id uuid, id uuid, lane text)
  language sql security definer set search_path = public, pg_temp as $$
    with recursive backlog as (
      (select o.tenant_id, o.lane from outbox o where o.failed_at is null order by 1, 2 limit 1)
      union all
      select following.* from backlog b, lateral (
        select o.tenant_id, o.lane from outbox o
        where o.failed_at is null and (o.tenant_id, o.lane) > (b.tenant_id, b.lane)
        order by 1, 2 limit 1
      ) following
    ), due as (
      select o.tenant_id, o.id
      from backlog b, lateral (
        select o.id from outbox o
        where o.tenant_id = b.tenant_id and o.lane = b.lane
          and o.failed_at is null and o.run_at <= now()
        order by o.run_at, o.id limit per_lane
      ) front, outbox o
      where o.tenant_id = b.tenant_id and o.id = front.id
        and (o.handed_at is null or o.handed_at < now() - lease)
      for update of o skip locked
    )
    update outbox o set handed_at = now() from due
    where o.tenant_id = due.tenant_id and o.id = due.id
    returning o.tenant_id, o.id, o.lane
  $$;
  revoke all on function claim_outbox from public;
  grant execute on function claim_outbox to reunion_app;

  grant select (tenant_id, id, lane, run_at, handed_at, failed_at), update (handed_at)
    on outbox to reunion_relay;
  -- The role is named twice, so that the policy does not pass to the role's members.
  create policy relay on outbox to reunion_relay using (current_user = 'reunion_relay');

  do $$ begin
    if not pg_has_role('reunion_relay', 'usage') then grant reunion_relay to current_user; end if;
  end $$;
  grant create on schema public to reunion_relay;
  alter function claim_outbox owner to reunion_relay;
  revoke create on schema public from reunion_relay;

  create function wake_relay() returns trigger language plpgsql as $$
  begin
    perform pg_notify('outbox', '');
    return null;
  end $$;
  create trigger wake_relay after insert on outbox execute function wake_relay()`;

export class InitialSchema extends Migration {
  override async up(): Promise<void> {
    this.addSql('create extension if not exists vector; create extension if not exists unaccent');
    this.addSql(ROLES);
    this.addSql('grant usage on schema public to reunion_app, reunion_relay');
    this.addSql('grant select on migrations to reunion_app');
    this.addSql(PLATFORM_TABLES);
    // A setting that an earlier transaction set reads as '', not as null.
    this.addSql(`
      create function current_tenant_id() returns uuid language sql stable parallel safe
      return nullif(current_setting('reunion.tenant_id', true), '')::uuid`);

    for (const [table, columns] of Object.entries(TENANT_TABLES)) {
      this.addSql(tenantTable(table, columns));
    }
    this.addSql('revoke update, delete on audit_entries from reunion_app');
    // Deleting a tenant would cascade into its audit entries.
    this.addSql('revoke delete on tenants from reunion_app');
    this.addSql(INDEXES);
    this.addSql(RELAY);
  }
}
