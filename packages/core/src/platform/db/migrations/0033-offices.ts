import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

const OFFICES = `
  id uuid not null,
  name text not null,
  address text not null,
  hours text not null,
  phone text not null,
  shelves jsonb not null,
  closed boolean not null,
  primary key (tenant_id, id)`;

const BATCH = `
  id uuid not null,
  number integer not null,
  count integer not null,
  actor_id uuid,
  request_key text,
  fingerprint text,
  created_at timestamptz not null,
  primary key (tenant_id, id),
  unique (tenant_id, number),
  unique (tenant_id, request_key),
  foreign key (tenant_id, actor_id) references users on delete set null (actor_id)`;

const TRANSFERS = `${BATCH},
  from_office_id uuid,
  to_office_id uuid not null,
  carrier text not null,
  received_at timestamptz,
  receiver_id uuid,
  foreign key (tenant_id, from_office_id) references offices,
  foreign key (tenant_id, to_office_id) references offices,
  foreign key (tenant_id, receiver_id) references users on delete set null (receiver_id)`;

const DISPOSALS = `${BATCH},
  office_id uuid,
  destination text not null
    check (destination in ('charity', 'police', 'issuer', 'finder', 'destroyed')),
  recipient text not null,
  early_reason text not null,
  foreign key (tenant_id, office_id) references offices`;

const STOCKTAKES = `${BATCH},
  office_id uuid not null,
  shelf text not null,
  not_found_ids jsonb not null,
  misplaced_ids jsonb not null,
  stray_ids jsonb not null,
  foreign key (tenant_id, office_id) references offices`;

const ENTRIES = `
  id uuid not null,
  report_id uuid not null,
  position integer not null,
  step text not null,
  office_id uuid,
  from_office_id uuid,
  shelf text not null,
  transfer_id uuid,
  batch_id uuid,
  actor_id uuid,
  day date not null,
  days_to_return integer,
  created_at timestamptz not null,
  primary key (tenant_id, id),
  unique (tenant_id, report_id, position),
  foreign key (tenant_id, report_id) references reports on delete cascade,
  foreign key (tenant_id, office_id) references offices,
  foreign key (tenant_id, from_office_id) references offices,
  foreign key (tenant_id, transfer_id) references transfers,
  foreign key (tenant_id, actor_id) references users on delete set null (actor_id)`;

// A change adds rows and updates none, so writers never wait for each other. A figure is the sum of
// its rows. They name no report, and so outlive its erasure.
const TALLIES = `
  month text not null,
  office_id uuid,
  category_id uuid not null,
  received integer not null default 0,
  transferred_in integer not null default 0,
  reinstated integer not null default 0,
  returned integer not null default 0,
  disposed integer not null default 0,
  transferred_out integer not null default 0,
  removed integer not null default 0,
  cohort integer not null default 0,
  cohort_returned integer not null default 0,
  timed_returns integer not null default 0,
  return_days bigint not null default 0,
  foreign key (tenant_id, office_id) references offices,
  foreign key (tenant_id, category_id) references categories on delete cascade`;

const CHANGES = `
  alter table categories add hold_days integer not null default 60;
  alter table users add office_id uuid, add foreign key (tenant_id, office_id) references offices;
  alter table reports add office_id uuid, add transfer_id uuid, add container_id uuid,
    add in_stock boolean not null default false,
    add foreign key (tenant_id, office_id) references offices,
    add foreign key (tenant_id, transfer_id) references transfers,
    add foreign key (tenant_id, container_id) references reports on delete set null (container_id);
  create index reports_by_office on reports (tenant_id, office_id, id) where office_id is not null;
  create index stock_by_day on reports (tenant_id, occurred_on, id) where in_stock;
  create index stock_by_office on reports (tenant_id, office_id, occurred_on, id) where in_stock;
  create index on reports (tenant_id, transfer_id) where transfer_id is not null;
  create index on reports (tenant_id, container_id) where container_id is not null;
  create index on custody_entries (tenant_id, batch_id) where batch_id is not null;
  create index on custody_entries (tenant_id, transfer_id) where transfer_id is not null;
  create index on custody_entries (tenant_id, actor_id) where actor_id is not null;
  create index matches_by_score on matches (tenant_id, (assessment -> 'score'), id) where state = 'suggested';
  create index on stock_tallies (tenant_id, month)`;

// An import does not say when a thing came or went, so both count on the day that it was found.
// Hiding a report takes its outcome away, and then only its timeline shows that the thing has gone.
// A finder's thing came when staff first said where they keep it. A duplicate was never a second thing.
const OPEN_BOOKS = `
  with things as (
    select r.id, r.category_id, r.kept_at, r.occurred_on, r.created_at, r.import_id, r.deleted_at,
      coalesce(r.outcome, closing.outcome) as outcome, closing.actor_id as closed_by,
      coalesce(r.resolved_at, closing.created_at) as closed_at,
      coalesce(stored.created_at, r.created_at) as stored_at,
      case when r.filed_by_staff then r.reporter_id else stored.actor_id end as received_by
    from reports r
    join categories c on c.tenant_id = tenant and c.id = r.category_id
    left join lateral (
      select * from timeline_entries where tenant_id = tenant and report_id = r.id
        and kind in ('resolved', 'opened', 'pending') order by id desc limit 1
    ) closing on closing.kind = 'resolved' and r.status not in ('open', 'pending')
    left join lateral (
      select * from timeline_entries where tenant_id = tenant and report_id = r.id
        and kind = 'stored' order by id limit 1
    ) stored on not r.filed_by_staff
    where r.tenant_id = tenant and r.direction = 'found' and c.subject <> 'person'
      and (r.filed_by_staff or r.kept_at <> '') and r.merged_into_id is null),
  timed as (
    select *, case when outcome = 'disposed' then 'disposed' when outcome = 'withdrawn' then 'written-off'
        when outcome is not null then 'returned' when deleted_at is not null then 'removed' end as exit,
      greatest(created_at, least(stored_at, closed_at)) as came_at,
      greatest(created_at, coalesce(closed_at, deleted_at)) as left_at,
      import_id is not null and outcome is not null
        and closed_at = occurred_on::timestamp at time zone 'UTC' as came_closed
    from things),
  dated as (
    select *, case when came_closed then came_on
        else greatest(came_on, (left_at at time zone zone)::date) end as left_on,
      case when exit = 'returned' and not came_closed
        then greatest(0, (left_at at time zone zone)::date - occurred_on) end as days
    from timed, lateral (select case when import_id is null then (came_at at time zone zone)::date
      else occurred_on end as came_on) arrival),
  entries as (
    insert into custody_entries
      (tenant_id, id, report_id, position, step, shelf, actor_id, day, days_to_return, created_at)
    select tenant, gen_random_uuid(), id, 0, 'received', kept_at, received_by, came_on, null, came_at
    from dated
    union all
    select tenant, gen_random_uuid(), id, 1, exit, kept_at, closed_by, left_on, days, left_at
    from dated where exit is not null),
  arrivals as (
    insert into stock_tallies (tenant_id, month, category_id, received, cohort, cohort_returned)
    select tenant, to_char(came_on, 'YYYY-MM'), category_id, count(*),
      count(*) filter (where exit is distinct from 'removed'), count(*) filter (where exit = 'returned')
    from dated group by 2, 3),
  exits as (
    insert into stock_tallies
      (tenant_id, month, category_id, returned, disposed, removed, timed_returns, return_days)
    select tenant, to_char(left_on, 'YYYY-MM'), category_id, count(*) filter (where exit = 'returned'),
      count(*) filter (where exit = 'disposed'),
      count(*) filter (where exit in ('written-off', 'removed')), count(days), coalesce(sum(days), 0)
    from dated where exit is not null group by 2, 3)
  update reports set in_stock = true
  where tenant_id = tenant and id in (select id from dated where exit is null)`;

export const OPEN_ALL_BOOKS = `
  do $$
  declare tenant uuid; zone text;
  begin
    for tenant, zone in select id, coalesce(known.name, 'Africa/Kigali') from tenants
      left join pg_timezone_names known on lower(known.name) = lower(settings ->> 'timeZone')
    loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${OPEN_BOOKS};
    end loop;
    perform set_config('reunion.tenant_id', '', true);
  end $$`;

export class Offices extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('offices', OFFICES));
    this.addSql(tenantTable('transfers', TRANSFERS));
    this.addSql(tenantTable('disposals', DISPOSALS));
    this.addSql(tenantTable('stocktakes', STOCKTAKES));
    this.addSql(tenantTable('custody_entries', ENTRIES));
    this.addSql(tenantTable('stock_tallies', TALLIES));
    this.addSql(CHANGES);
    this.addSql(OPEN_ALL_BOOKS);
  }
}
