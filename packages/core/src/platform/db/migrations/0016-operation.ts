import { Migration } from '@mikro-orm/migrations';

// For the metrics. It has the relay's rights, and gives counts only. A suspended tenant's jobs are not late.
const OUTBOX_DEPTH = `
  create function outbox_depth()
  returns table (lane text, pending integer, failed integer, waited double precision)
  language sql stable security definer set search_path = public, pg_temp as $$
    select lane, (count(*) - count(failed_at))::int, count(failed_at)::int,
      greatest(extract(epoch from now() - min(run_at) filter (where failed_at is null)), 0)::float
    from outbox o join tenants t on t.id = o.tenant_id
    where t.suspended_at is null or t.deleting group by lane
  $$;
  revoke all on function outbox_depth from public;
  grant execute on function outbox_depth to reunion_app;

  grant create on schema public to reunion_relay;
  alter function outbox_depth owner to reunion_relay;
  revoke create on schema public from reunion_relay`;

// The outbox is empty one moment and large the next, so its statistics are often far off. Each
// statement here has only one sensible plan, and the settings rule out the others.
const CLAIM_OUTBOX = `
  create or replace function claim_outbox(per_lane integer, lease interval)
  returns table (tenant_id uuid, id uuid, lane text)
  language plpgsql security definer set search_path = public, pg_temp
  set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off set jit = off as $$
  declare
    backlog record;
    front uuid;
  begin
    select o.tenant_id, o.lane into backlog from outbox o where o.failed_at is null order by 1, 2 limit 1;
    while found loop
      for front in
        select first.id from tenants t, lateral (
          select o.id, o.handed_at from outbox o
          where o.tenant_id = backlog.tenant_id and o.lane = backlog.lane
            and o.failed_at is null and o.run_at <= now()
            and (not t.deleting or o.name = 'delete-tenant')
          order by o.run_at, o.id limit per_lane
        ) first
        where t.id = backlog.tenant_id and (t.suspended_at is null or t.deleting)
          and (first.handed_at is null or first.handed_at < now() - lease)
      loop
        return query update outbox o set handed_at = now()
        where o.tenant_id = backlog.tenant_id and o.id = (
          select free.id from outbox free
          where free.tenant_id = backlog.tenant_id and free.id = front
            and (free.handed_at is null or free.handed_at < now() - lease)
          for update skip locked)
        returning o.tenant_id, o.id, o.lane;
      end loop;

      select o.tenant_id, o.lane into backlog from outbox o
      where o.failed_at is null and (o.tenant_id, o.lane) > (backlog.tenant_id, backlog.lane)
      order by 1, 2 limit 1;
    end loop;
  end $$`;

// The second index leads straight to a term's reports in one district, newest first.
const PLACE_MARKS = `
  alter table search_terms add place0 smallint, add place1 smallint, add place2 smallint,
    add place3 smallint, add place4 smallint, add place5 smallint;
  drop index search_terms_tenant_id_term_report_id_spelling_audience_idx;
  create index search_terms_by_term on search_terms
    (tenant_id, term, report_id, place0, place1, place2, place3, place4, place5)
    include (spelling, audience);
  create index search_terms_by_place on search_terms
    (tenant_id, term, place0, place1, place2, report_id, place3, place4, place5)
    include (spelling, audience)`;

export class Operation extends Migration {
  override async up(): Promise<void> {
    this.addSql('alter table outbox add unfinished_tries integer not null default 0');
    this.addSql(OUTBOX_DEPTH);
    this.addSql(CLAIM_OUTBOX);
    this.addSql(PLACE_MARKS);
    this.addSql(`create index on matches (tenant_id, id) where state = 'suggested'`);
    // A scan would otherwise fetch each vector of 512 dimensions from a side table.
    this.addSql('alter table vector_points alter vector set storage main');
    // For counting a gallery without reading its vectors.
    this.addSql('create index on vector_points (tenant_id, space_id, audience, reporter_id)');
  }
}
