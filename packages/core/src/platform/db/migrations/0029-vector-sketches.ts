import { Migration } from '@mikro-orm/migrations';
import { tenantTable } from './tenant-table.ts';

// A function's body is not checked until it runs, so an old extension would fail only later.
export const REQUIRE_PGVECTOR = `
  do $$
  declare found text := (select extversion from pg_extension where extname = 'vector');
  begin
    if (string_to_array(found, '.'))[1:2]::int[] < array[0, 7] then
      raise 'pgvector 0.7 or newer is needed, and the database has %. Install a newer one, and run "alter extension vector update"', found;
    end if;
  end $$`;

// A sketch says on which side of each of 1,024 planes a vector lies. The share of bits in which two
// differ estimates the angle between their vectors, whatever model made them. The planes are the
// cyclic shifts of a Golay pair: evenly spread, and applied in ten additions and not 1,024 products.
const SKETCH = `
  create function project_vector(point vector) returns vector
  language plpgsql immutable strict parallel safe set search_path from current as $$
  declare
    padded vector := point || array_fill(0, array[1024])::vector;
    one vector := subvector(padded, 1, 512);
    other vector := subvector(padded, 513, 512);
    shifted vector;
    shift integer;
  begin
    foreach shift in array array[1, 16, 2, 256, 8, 64, 1, 128, 4, 32] loop
      shifted := subvector(other, shift + 1, 512 - shift) || subvector(other, 1, shift);
      other := one - shifted;
      one := one + shifted;
    end loop;
    return one || other;
  end $$;

  alter table vector_points
    add sketch bit(1024) not null generated always as (binary_quantize(project_vector(vector))::bit(1024)) stored;
  -- Reads a bucket's sketches without its vectors, and finds a point by its id.
  create index on vector_points (tenant_id, space_id, id) include (audience, sketch)`;

// Counting a million points takes longer than searching them. A point's bucket is the first byte of
// its id. The stamp is new after any change in the bucket, and tells a copy that it is out of date.
const TALLIES = `
  space_id text not null,
  bucket smallint not null,
  audience text not null,
  points integer not null,
  stamp uuid not null default gen_random_uuid(),
  primary key (tenant_id, space_id, bucket, audience)`;

const tallied = (points: string): string => `
  select tenant_id, space_id, get_byte(uuid_send(id), 0) as bucket, audience, count(*) as points
  from ${points} group by 1, 2, 3, 4`;

const ADD = 'insert into vector_tallies as t (tenant_id, space_id, bucket, audience, points)';

const KEEP_TALLIES = `
  create function tally_points() returns trigger language plpgsql as $$
  begin
    if tg_op <> 'INSERT' then
      update vector_tallies t set points = t.points - gone.points, stamp = default
      from (${tallied('removed')}) gone
      where (t.tenant_id, t.space_id, t.bucket, t.audience)
        = (gone.tenant_id, gone.space_id, gone.bucket, gone.audience);
    end if;
    if tg_op <> 'DELETE' then
      ${ADD} ${tallied('added')} on conflict (tenant_id, space_id, bucket, audience)
      do update set points = t.points + excluded.points, stamp = excluded.stamp;
    end if;
    return null;
  end $$;
  create trigger tally_added after insert on vector_points
    referencing new table as added execute function tally_points();
  create trigger tally_changed after update on vector_points
    referencing old table as removed new table as added execute function tally_points();
  create trigger tally_removed after delete on vector_points
    referencing old table as removed execute function tally_points();

  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${ADD} ${tallied('vector_points where tenant_id = tenant')};
    end loop;
  end $$`;

export class VectorSketches extends Migration {
  override async up(): Promise<void> {
    this.addSql(REQUIRE_PGVECTOR);
    this.addSql(SKETCH);
    this.addSql(tenantTable('vector_tallies', TALLIES));
    this.addSql(KEEP_TALLIES);
  }
}
