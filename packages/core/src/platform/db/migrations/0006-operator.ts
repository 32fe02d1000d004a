import { Migration } from '@mikro-orm/migrations';

const TABLES = `
  create table operators (id uuid primary key, email text not null unique, password_hash text not null);
  create table operator_sessions (
    token_hash text primary key,
    operator_id uuid not null references operators on delete cascade,
    expires_at timestamptz not null
  );
  create table operator_links (
    token_hash text primary key,
    first_only boolean not null,
    expires_at timestamptz not null
  );
  create table portal_requests (
    token_hash text primary key,
    details jsonb not null,
    expires_at timestamptz not null
  );
  grant select, insert, update, delete
    on operators, operator_sessions, operator_links, portal_requests to reunion_app;

  create table platform_settings (
    only_row boolean primary key default true check (only_row),
    self_sign_up boolean not null,
    quotas jsonb not null
  );
  insert into platform_settings (self_sign_up, quotas)
  values (false, '{"reports": 1000, "photos": 2000, "staff": 10}');
  grant select, update on platform_settings to reunion_app;

  create table platform_log (
    id uuid primary key,
    action text not null,
    subject text not null,
    actor text,
    created_at timestamptz not null
  );
  create index on platform_log (subject);
  grant select, insert on platform_log to reunion_app`;

const COLUMNS = `
  alter table tenants
    add quotas jsonb not null default '{}',
    add deleting boolean not null default false,
    add check (suspended_at is not null or not deleting);
  alter table photos add bytes integer not null default 0`;

// The app's role cannot delete a tenant, since that cascades into its audit entries. This does it
// only for a tenant that is marked, and leaves a line that the app's role cannot remove.
const ERASE = `
  create function erase_tenant(tenant uuid, log_id uuid) returns void
  language sql security definer set search_path = public, pg_temp as $$
    with erased as (delete from tenants where id = tenant and deleting returning slug)
    insert into platform_log (id, action, subject, created_at)
    select log_id, 'tenant.deleted', slug, now() from erased
  $$;
  revoke all on function erase_tenant from public;
  grant execute on function erase_tenant to reunion_app`;

// As before, but a suspended tenant's jobs wait. One that is being deleted runs only its deletion.
const RELAY = `
  grant select (id, suspended_at, deleting) on tenants to reunion_relay;
  grant select (name) on outbox to reunion_relay;

  create or replace function claim_outbox(per_lane integer, lease interval)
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
    ), running as materialized (
      select b.tenant_id, b.lane, t.deleting from backlog b join tenants t on t.id = b.tenant_id
      where t.suspended_at is null or t.deleting
    ), due as (
      select o.tenant_id, o.id
      from running b, lateral (
        select o.id from outbox o
        where o.tenant_id = b.tenant_id and o.lane = b.lane
          and o.failed_at is null and o.run_at <= now()
          and (not b.deleting or o.name = 'delete-tenant')
        order by o.run_at, o.id limit per_lane
      ) front, outbox o
      where o.tenant_id = b.tenant_id and o.id = front.id
        and (o.handed_at is null or o.handed_at < now() - lease)
      for update of o skip locked
    )
    update outbox o set handed_at = now() from due
    where o.tenant_id = due.tenant_id and o.id = due.id
    returning o.tenant_id, o.id, o.lane
  $$`;

export class Operator extends Migration {
  override async up(): Promise<void> {
    for (const statements of [TABLES, COLUMNS, ERASE, RELAY]) this.addSql(statements);
  }
}
