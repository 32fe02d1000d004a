import { Migration } from '@mikro-orm/migrations';

// Values that a filter takes for equal get one term, and the terms of numbers and dates sort as they
// do. It is SQL because filters compare by `unaccent`. It keeps only ASCII, whose case no locale
// disputes, since a backup takes its terms to another server. A rough age or date keeps its signs.
const VALUE_TERMS = `
  create function value_term(key text, value jsonb) returns text language sql stable parallel safe
  return '%' || key || case jsonb_typeof(value)
    when 'number' then
      '#' || lpad(floor((least(greatest(value::numeric, -1e15), 1e15) + 1e15) * 1000)::text, 19, '0')
    else '/' || left(regexp_replace(lower(unaccent(value #>> '{}')),
      case when key in ('age', 'dateOfBirth') then '[^ -~]+' else '[^a-z0-9]+' end, '', 'g'), 64) end;

  create function value_terms(properties jsonb) returns setof text
  language sql stable parallel safe as $$
    select unnest(case jsonb_typeof(stored)
      when 'array' then array(select distinct value_term(key, choice) from jsonb_array_elements(stored) choice)
      when 'null' then null
      else array[value_term(key, stored)] end)
    from jsonb_each(properties) as property (key, stored) $$`;

const ADD_VALUE_TERMS = `
  do $$
  declare tenant uuid;
  begin
    for tenant in select id from tenants loop
      perform set_config('reunion.tenant_id', tenant::text, true);
      insert into search_terms (tenant_id, report_id, term, spelling, audience)
      select tenant, id, term, '', 'staff' from reports, value_terms(properties) term
      where tenant_id = tenant;
    end loop;
  end $$`;

// Only words need the index by place. Other terms stay out of it by having no first mark.
// The index of pending reports gives way to one of all that visitors never see.
const INDEXES = `
  create index search_terms_by_place on search_terms
    (tenant_id, term, place0, place1, place2, report_id, place3, place4, place5)
    include (spelling, audience) where place0 is not null;
  create index reports_by_day on reports (tenant_id, occurred_on, id);
  drop index reports_tenant_id_id_idx;
  create index reports_unlisted on reports (tenant_id, status, id)
    where status in ('pending', 'hidden', 'expired')`;

const IN_DISTRICT = 'place0 = district[1] and place1 = district[2] and place2 = district[3]';

const firstLonger = (among: string): string => `
  perform from search_terms
  where term > wanted and term < wanted || chr(1114111) and audience = any(audiences) and ${among}
    and (probe.spelling is null or starts_with(spelling, probe.spelling))
  order by term limit 1`;

const nextWhole = (among: string): string => `
  select term into wanted from search_terms
  where term = any(terms) and term > wanted and audience = any(audiences) and ${among}
    and (probe.spelling is null or spelling = probe.spelling)
  order by term limit 1`;

// Which of each probe's terms some report has. It is a function because a connection keeps its plans,
// and planning took longer than the look-ups. The settings rule out plans that suit only an empty table.
// For whole terms it hops from each that is there to the next, past all the hundreds that are not.
const PRESENT_TERMS = `
  create function present_terms(probes json, audiences text[], district smallint[])
  returns table (index integer, wanted text) language plpgsql stable
  set plan_cache_mode = force_generic_plan set jit = off
  set enable_seqscan = off set enable_bitmapscan = off set enable_sort = off as $$
  declare
    probe record;
    terms text[];
    by_place boolean;
  begin
    for probe in select * from json_to_recordset(probes)
      as given (index integer, terms text, prefix boolean, spelling text, word boolean)
    loop
      index := probe.index;
      terms := string_to_array(probe.terms, '  ');
      by_place := probe.word and district is not null;
      if probe.prefix then
        foreach wanted in array terms loop
          if by_place then ${firstLonger(IN_DISTRICT)}; else ${firstLonger('true')}; end if;
          if found then return next; end if;
        end loop;
      else
        wanted := '';
        loop
          if by_place then ${nextWhole(IN_DISTRICT)}; else ${nextWhole('true')}; end if;
          exit when not found;
          return next;
          exit when cardinality(terms) = 1;
        end loop;
      end if;
    end loop;
  end $$`;

export class FilterIndexes extends Migration {
  override async up(): Promise<void> {
    this.addSql(VALUE_TERMS);
    this.addSql('drop index search_terms_by_place');
    this.addSql(ADD_VALUE_TERMS);
    this.addSql(INDEXES);
    this.addSql(PRESENT_TERMS);
  }
}
