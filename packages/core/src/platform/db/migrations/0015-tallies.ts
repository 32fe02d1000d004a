import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

// A change adds rows and updates none, so writers never wait for each other. A tally is the sum of
// its rows. `at` is null for a total, and otherwise a quarter of an hour, which no time zone splits.
const TALLIES = `
  category_id uuid not null,
  measure text not null,
  at timestamptz,
  count integer not null`;

function tally(signedReports: string): string {
  const quarterOf = (column: string): string => `date_bin('15 minutes', ${column}, 'epoch')`;
  return `
    insert into report_tallies (tenant_id, category_id, measure, at, count)
    select tenant_id, category_id, measure, at, sum(sign)
    from (${signedReports}) changed,
      lateral (select merged_into_id is null and status in ('pending', 'open', 'resolved')) c(counted),
      lateral (select counted and status = 'resolved' and not shares_return) r(returned),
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

const TALLY_TRIGGERS = `
  create function tally_reports() returns trigger language plpgsql as $$
  begin
    if tg_op = 'INSERT' then ${tally(ADDED)};
    elsif tg_op = 'DELETE' then ${tally(REMOVED)};
    else ${tally(`${ADDED} union all ${REMOVED}`)};
    end if;
    return null;
  end $$;
  create trigger tally_added after insert on reports referencing new table as added
    execute function tally_reports();
  create trigger tally_removed after delete on reports referencing old table as removed
    execute function tally_reports();
  create trigger tally_changed after update on reports
    referencing new table as added old table as removed execute function tally_reports()`;

// Of a confirmed pair that closed together, only the lost report counts as a return.
const SHARED_RETURNS = `
  alter table reports add shares_return boolean not null default false;

  create function mark_shared_return(found uuid) returns void language sql as $$
    update reports set shares_return = not shares_return
    where id = found and shares_return <> exists (
      select from matches join reports lost on lost.id = lost_id
      where found_id = found and state = 'confirmed'
        and lost.status = 'resolved' and lost.deleted_at is null)
  $$;

  create function follow_pair() returns trigger language plpgsql as $$
  begin
    if old.state = 'confirmed' then perform mark_shared_return(old.found_id); end if;
    if new.state = 'confirmed' then perform mark_shared_return(new.found_id); end if;
    return null;
  end $$;
  create trigger follow_pair after insert or update of state, lost_id, found_id or delete on matches
    for each row execute function follow_pair();

  create function follow_lost_report() returns trigger language plpgsql as $$
  begin
    perform mark_shared_return(found_id) from matches where lost_id = new.id and state = 'confirmed';
    return null;
  end $$;
  create trigger follow_lost_report after update of status, deleted_at on reports for each row
    when (new.direction = 'lost' and 'resolved' in (old.status, new.status))
    execute function follow_lost_report()`;

const TALLY_WHAT_IS_THERE = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${tally('select *, 1 as sign from reports where tenant_id = tenant')};
      perform mark_shared_return(found_id) from matches where tenant_id = tenant and state = 'confirmed';
    end loop;
  end $$`;

export class Tallies extends Migration {
  override async up(): Promise<void> {
    this.addSql(tenantTable('report_tallies', TALLIES));
    this.addSql('create index on report_tallies (tenant_id, at)');
    this.addSql(SHARED_RETURNS);
    this.addSql(TALLY_TRIGGERS);
    this.addSql(TALLY_WHAT_IS_THERE);
  }
}
