import { Migration } from '@mikro-orm/migrations';

// A confirmed match is settled while its found report is resolved. Nearly all are, and the desk would
// otherwise look at each that there has ever been for the few that wait for a handover.
const SETTLED = `
  alter table matches add settled boolean not null default false;

  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      update matches set settled = true where tenant_id = tenant and state = 'confirmed'
        and found_id in (select id from reports where tenant_id = tenant and status = 'resolved');
    end loop;
  end $$`;

const KEEP_SETTLED = `
  create index matches_unsettled on matches (tenant_id, found_id)
    where state = 'confirmed' and not settled;

  create function settle_match() returns trigger language plpgsql as $$
  begin
    new.settled := exists (
      select from reports where tenant_id = new.tenant_id and id = new.found_id and status = 'resolved');
    return new;
  end $$;
  create trigger settle_match before insert or update of state, found_id on matches for each row
    when (new.state = 'confirmed') execute function settle_match();

  create function settle_with_report() returns trigger language plpgsql as $$
  begin
    update matches set settled = (new.status = 'resolved')
    where tenant_id = new.tenant_id and found_id = new.id and state = 'confirmed';
    return null;
  end $$;
  create trigger settle_with_report after update of status on reports for each row
    when ((old.status = 'resolved') <> (new.status = 'resolved')) execute function settle_with_report()`;

export class SettledMatches extends Migration {
  override async up(): Promise<void> {
    this.addSql(SETTLED);
    this.addSql(KEEP_SETTLED);
  }
}
