import { Migration } from '@mikro-orm/migrations';

// For the metrics. It has the relay's rights, and gives counts only.
const OUTBOX_DEPTH = `
  create function outbox_depth()
  returns table (lane text, pending integer, failed integer, waited double precision)
  language sql stable security definer set search_path = public, pg_temp as $$
    select lane, (count(*) - count(failed_at))::int, count(failed_at)::int,
      greatest(extract(epoch from now() - min(run_at) filter (where failed_at is null)), 0)::float
    from outbox group by lane
  $$;
  revoke all on function outbox_depth from public;
  grant execute on function outbox_depth to reunion_app;

  grant create on schema public to reunion_relay;
  alter function outbox_depth owner to reunion_relay;
  revoke create on schema public from reunion_relay`;

export class Operation extends Migration {
  override async up(): Promise<void> {
    this.addSql('alter table outbox add unfinished_tries integer not null default 0');
    this.addSql(OUTBOX_DEPTH);
    // A scan would otherwise fetch each vector of 512 dimensions from a side table.
    this.addSql('alter table vector_points alter vector set storage main');
  }
}
