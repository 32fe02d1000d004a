import { Migration } from '@mikro-orm/migrations';

// A hidden number is now looked up with 0 for O, and 1 for I and L. Its owner must not be told that
// nothing is there while the worker writes the terms anew. Two spellings can become one term.
const RESPELL = `
  with old as (
    delete from search_terms
    where tenant_id = current_tenant_id() and term >= '=' and term < '>' and term ~ '[oil]'
    returning *)
  insert into search_terms (tenant_id, report_id, term, spelling, audience, property,
    place0, place1, place2, place3, place4, place5)
  select tenant_id, report_id, translate(term, 'oil', '011'), spelling, audience, property,
    place0, place1, place2, place3, place4, place5
  from old on conflict do nothing`;

export const RESPELL_LOOKUPS = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${RESPELL};
    end loop;
    perform set_config('reunion.tenant_id', '', true);
  end $$`;

export class LookalikeNumbers extends Migration {
  override async up(): Promise<void> {
    this.addSql(RESPELL_LOOKUPS);
  }
}
