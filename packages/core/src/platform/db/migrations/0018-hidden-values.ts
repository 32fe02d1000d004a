import { Migration } from '@mikro-orm/migrations';
import { UUID_V7 } from './job-id.ts';

// An admin who has edited the question has seen who reads it, and keeps what they left.
const HIDE_RACE = `
  update categories set version = version + 1, properties = (
    select jsonb_agg(
      case property ->> 'key' when 'race' then property || '{"visibility": "staff"}' else property end
      order by position)
    from jsonb_array_elements(properties) with ordinality as listed (property, position))
  where tenant_id = tenant and key = 'person'
    and properties @> '[{"key": "race", "visibility": "public"}]'
    and not exists (
      select from audit_entries
      where tenant_id = tenant and action = 'category.updated' and subject_id = categories.id
        and fields @> '"properties.race"')`;

const HIDDEN_IDENTIFIERS = `
  select reports.id as report_id, property ->> 'key' as key,
    lower(reports.properties ->> (property ->> 'key')) as value
  from categories
  cross join jsonb_array_elements(categories.properties || archived) property
  join reports on reports.tenant_id = tenant and category_id = categories.id
  where categories.tenant_id = tenant
    and 'identifier' in (property ->> 'type', property ->> 'matching')
    and (property ->> 'visibility' <> 'public' or archived @> jsonb_build_array(property))
    and jsonb_exists(reports.properties, property ->> 'key')`;

// The worker writes the terms and the embeddings anew, with masks. Until it has, all that could
// hold a hidden identifier is kept from the public. A reference and a whole number still find it.
const WITHDRAW_TERMS = `
  update search_terms set audience = 'staff' from (${HIDDEN_IDENTIFIERS}) hidden
  where tenant_id = tenant and search_terms.report_id = hidden.report_id and audience <> 'staff'
    and (regexp_replace(term, '^@[0-9]+/', '') ~ '[0-9]' or spelling = hidden.value)
    and not starts_with(term, '=') and not (starts_with(term, '#') and property = '')`;

const WITHDRAW_FROM_FILTERS = `
  insert into search_terms (report_id, term, spelling, audience)
  select id, '*' || reader || '/' || typed.key, '', 'staff'
  from (${HIDDEN_IDENTIFIERS}) hidden
  join reports on tenant_id = tenant and id = hidden.report_id,
    jsonb_each_text(properties) typed, unnest(array['public', 'members']) reader
  where typed.key <> hidden.key
    and (typed.value ~ '[0-9]' or strpos(lower(typed.value), hidden.value) > 0)
  on conflict do nothing`;

const WITHDRAW_EMBEDDINGS = `
  delete from embeddings where tenant_id = tenant and photo_id is null
    and report_id in (select report_id from (${HIDDEN_IDENTIFIERS}) hidden)`;

// Stored keys and matches rest on unmasked texts and on older rules. Nobody is told of what it finds.
const MATCH_AGAIN = `
  insert into outbox (id, name, lane, payload)
  select ${UUID_V7}, 'backfill-match-keys', 'bulk', jsonb_build_object(
    'quietBefore', to_char(now() at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'))
  where exists (select from reports where tenant_id = tenant)`;

const IN_EACH_TENANT = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      ${[HIDE_RACE, WITHDRAW_TERMS, WITHDRAW_FROM_FILTERS, WITHDRAW_EMBEDDINGS, MATCH_AGAIN].join(';')};
    end loop;
    perform set_config('reunion.tenant_id', '', true);
    -- A later migration cannot alter a table whose deferred checks are still waiting.
    set constraints search_terms_tenant_id_report_id_fkey immediate;
    set constraints search_terms_tenant_id_report_id_fkey deferred;
  end $$`;

export class HiddenValues extends Migration {
  override async up(): Promise<void> {
    this.addSql(`create index matches_through_duplicates on matches (tenant_id)
      where assessment -> 'duplicateIds' is not null`);
    this.addSql(IN_EACH_TENANT);
  }
}
