import { Migration } from '@mikro-orm/migrations';
import { UUID_V7 } from './job-id.ts';
import { tenantTable } from './tenant-table.ts';

const CALLS = `
  id uuid not null,
  reason text not null,
  report_id uuid,
  reference text not null,
  claimant_id uuid,
  claim_id uuid,
  attempts jsonb not null,
  created_at timestamptz not null,
  primary key (tenant_id, id),
  foreign key (tenant_id, report_id) references reports on delete cascade,
  foreign key (tenant_id, claimant_id) references users on delete cascade,
  foreign key (tenant_id, claim_id) references conversations on delete cascade`;

const COLUMNS = `
  alter table reports
    add version integer not null default 1,
    add hidden_reason text not null default '',
    add recent_edits jsonb not null default '[]';
  alter table notifications add reference text not null default '';
  alter table unsent_mails alter report_id drop not null,
    add reference text not null default '', add matters boolean not null default false;
  create index on calls (tenant_id, report_id);
  create index on calls (tenant_id, claim_id);
  create index on handovers (tenant_id, lost_reference)`;

const ENDED_WELL = `('returned', 'reunited', 'declines-contact')`;

function tally(signedReports: string): string {
  const quarterOf = (column: string): string => `date_bin('15 minutes', ${column}, 'epoch')`;
  return `
    insert into report_tallies (tenant_id, category_id, measure, at, count)
    select tenant_id, category_id, measure, at, sum(sign)
    from (${signedReports}) changed,
      lateral (select merged_into_id is null and status in ('pending', 'open', 'resolved')) c(counted),
      lateral (select counted and status = 'resolved' and outcome in ${ENDED_WELL} and not shares_return) r(returned),
      lateral (values
        ('stored', null::timestamptz, true),
        (direction, null, counted),
        ('pending', null, counted and status = 'pending'),
        ('returned', null, returned),
        ('returned', ${quarterOf('resolved_at')}, returned and resolved_at is not null),
        ('reported', ${quarterOf('created_at')}, counted)
      ) measures(measure, at, applies)
    where applies and deleted_at is null and exists (select from tenants where id = tenant_id)
    group by 1, 2, 3, 4 having sum(sign) <> 0`;
}

const ADDED = 'select *, 1 as sign from added';
const REMOVED = 'select *, -1 as sign from removed';

// What was withdrawn or disposed of is no return.
const RETURNS = `
  create or replace function tally_reports() returns trigger language plpgsql as $$
  begin
    if tg_op = 'INSERT' then ${tally(ADDED)};
    elsif tg_op = 'DELETE' then ${tally(REMOVED)};
    else ${tally(`${ADDED} union all ${REMOVED}`)};
    end if;
    return null;
  end $$;

  create or replace function mark_shared_return(found uuid) returns void language sql as $$
    update reports set shares_return = not shares_return
    where id = found and shares_return <> exists (
      select from matches join reports lost on lost.id = lost_id
      where found_id = found and state = 'confirmed' and lost.outcome in ${ENDED_WELL}
        and lost.deleted_at is null and lost.merged_into_id is null)
  $$;

  drop trigger follow_lost_report on reports;
  create trigger follow_lost_report after update of status, outcome, deleted_at on reports for each row
    when (new.direction = 'lost' and 'resolved' in (old.status, new.status))
    execute function follow_lost_report()`;

const RECOUNT = `
  perform mark_shared_return(found_id) from matches where tenant_id = tenant and state = 'confirmed';
  delete from report_tallies where tenant_id = tenant;
  ${tally('select *, 1 as sign from reports where tenant_id = tenant')}`;

// A duplicate remembers the report that it was merged into, which only its timeline said.
const REMEMBER_MERGES = `
  update reports r set before_merge = before_merge || jsonb_build_object('intoId', coalesce((
    select other_id from timeline_entries t where t.report_id = r.id and kind = 'merged' order by id desc limit 1
  ), merged_into_id))
  where tenant_id = tenant and merged_into_id is not null`;

// A found adult whom staff filed was public unless they said otherwise. One whose audience they set
// in an edit or in an import's options stays as it is, and so does a child, who was never public
// by default.
const UNPUBLISH_FOUND_PEOPLE = `
  with unpublished as (
    update reports r set audience = 'staff'
    where tenant_id = tenant and direction = 'found' and filed_by_staff and audience = 'public'
      and category_id in (select id from categories where subject = 'person')
      and least(
        case when jsonb_typeof(properties -> 'age') = 'number' then (properties ->> 'age')::numeric end,
        case when properties ->> 'dateOfBirth' ~ '^\\d{4}-\\d\\d-\\d\\d$'
          then extract(year from age(created_at, (properties ->> 'dateOfBirth')::date)) end) >= 18
      and not exists (select from audit_entries a where a.subject_id = r.id and a.fields @> '["audience"]')
      and not exists (select from imports i where i.id = r.import_id and i.options ->> 'audience' is not null)
    returning id)
  insert into outbox (tenant_id, id, name, lane, payload)
  select tenant, ${UUID_V7},
    'sync-report-vectors', 'bulk', jsonb_build_object('reportId', id)
  from unpublished`;

// The demo turned its staff's mail off for good, where it meant to while it was being filled.
const UNMUTE_DEMO = `
  delete from muted_alerts where tenant_id = tenant and topic = 'desk' and channel = 'mail'
    and (select demo from tenants where id = tenant)
    and not exists (select from audit_entries a where a.tenant_id = tenant and a.action like 'alerts.%'
      and a.fields @> '["desk"]' and (a.actor_id is not null or a.action = 'alerts.unsubscribed'))`;

const IN_EVERY_TENANT = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${[REMEMBER_MERGES, UNPUBLISH_FOUND_PEOPLE, UNMUTE_DEMO, RECOUNT].join(';')};
    end loop;
  end $$`;

export class Lifecycle extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('calls', CALLS));
    this.addSql(COLUMNS);
    this.addSql(RETURNS);
    this.addSql(IN_EVERY_TENANT);
  }
}
