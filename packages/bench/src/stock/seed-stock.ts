// Two years of a company's lost property, written straight into the tables. Each share is of the
// number of things, so ten times the things bring ten times the stock, batches, claims and matches.
import type pg from 'pg';

export const OFFICES = 12;

// Chance that is the same in each run, and ids that sort by time, as the server's do.
const FUNCTIONS = `
  create function pg_temp.roll(n bigint, what text) returns float8 language sql immutable
    return (hashtextextended(what || n, 0) & 1048575) / 1048576.0;
  create function pg_temp.id_at(at timestamptz, what text) returns uuid language sql immutable
    return (lpad(to_hex((extract(epoch from at at time zone 'UTC') * 1000)::bigint), 12, '0')
      || '7' || left(md5(what), 3) || '8' || right(md5(what), 15))::uuid`;

// 35% are returned within 20 days. The rest go between day 60 and day 90, but for 1% that are
// forgotten. 15% are first sent on, and 1% of those never arrive.
const DRAW = `
  create temp table things as
  with drawn as (
    select n, now() - interval '730 days' * (1 - n::float8 / size) as came_at,
      floor(pg_temp.roll(n, 'office') * ${OFFICES})::int as office,
      case when pg_temp.roll(n, 'kind') < 0.7 then 'item' else 'document' end as kind,
      pg_temp.roll(n, 'fate') as fate, pg_temp.roll(n, 'wait') as wait, pg_temp.roll(n, 'trip') as trip,
      interval '7 days' * 20000 / size as between_batches
    from run, generate_series(0, size - 1) n),
  planned as (
    select *, case when trip < 0.15
        then date_bin(between_batches, came_at, 'epoch') + between_batches end as sent_at
    from drawn),
  ended as (
    select *, case when trip >= 0.0015 then sent_at + interval '2 days' end as arrived_at,
      case when trip < 0.0015 or fate > 0.99 then null
        when fate < 0.35 then coalesce(sent_at + interval '2 days', came_at) + interval '20 days' * wait
        else date_bin(between_batches, came_at + interval '1 day' * (60 + 30 * wait), 'epoch')
          + between_batches end as left_at
    from planned)
  select n, pg_temp.id_at(came_at, 'found' || n) as id, came_at, kind,
    (select id from categories where key = kind) as category_id, offices[office + 1] as first_office,
    offices[(office + 1) % ${OFFICES} + 1] as next_office,
    offices[case when arrived_at < now() then (office + 1) % ${OFFICES} else office end + 1] as office_id,
    case when sent_at < now() then sent_at end as sent_at,
    case when sent_at < now() then pg_temp.id_at(sent_at, 'transfer' || office) end as transfer_id,
    case when arrived_at < now() then arrived_at end as arrived_at,
    case when left_at < now() then left_at end as left_at,
    case when left_at < now() then case when fate < 0.35 then 'returned' else 'disposed' end end as outcome,
    null::uuid as disposal_id, null::text as waits_for
  from run, ended;

  update things set disposal_id = pg_temp.id_at(left_at, 'disposal' || office_id) where outcome = 'disposed';
  update things set waits_for = (array['review', 'match', 'match', 'claim', 'tip', 'flag', 'call', 'handover'])
    [1 + floor(pg_temp.roll(n, 'desk') * 20)] where outcome is null`;

const BATCHES = `
  insert into transfers (tenant_id, id, number, count, actor_id, created_at, from_office_id, to_office_id,
    carrier, received_at)
  select tenant, transfer_id, row_number() over (order by transfer_id), count(*), clerk, sent_at,
    first_office, next_office, '',
    case when sent_at + interval '2 days' < now() then sent_at + interval '2 days' end
  from run, things where transfer_id is not null
  group by tenant, clerk, transfer_id, sent_at, first_office, next_office;

  insert into disposals (tenant_id, id, number, count, actor_id, created_at, office_id, destination,
    recipient, early_reason)
  select tenant, disposal_id, row_number() over (order by disposal_id), count(*), clerk, left_at, office_id,
    'charity', '', ''
  from run, things where disposal_id is not null group by tenant, clerk, disposal_id, left_at, office_id`;

// Whatever is matched, or was returned, has a report of its loss.
const REPORTS = `
  create temp table losses as
  select pg_temp.id_at(came_at, 'lost' || n) as lost_id, * from things
  where outcome = 'returned' or waits_for in ('match', 'handover');

  insert into reports (tenant_id, id, reference, category_id, direction, status, outcome, audience,
    occurred_on, place, comment, properties, reporter_id, filed_by_staff, needs_review, closed_by_staff,
    deleted_by_staff, created_at, updated_at, resolved_at, kept_at, office_id, transfer_id, in_stock)
  select tenant, report_id, upper(left(direction, 1) || '-' || to_hex(n)), category_id, direction,
    case when outcome is not null then 'resolved' when waits_for = 'review' then 'pending' else 'open' end,
    outcome, 'public', (came_at at time zone zone)::date, '["Rwanda", "Kigali"]', '',
    case kind when 'item' then '{"title": "Umbrella", "colour": "black"}'::jsonb
      else '{"documentType": "Passport", "nameOnDocument": "Test Person"}' end,
    clerk, true, false, false, false, came_at, coalesce(left_at, came_at), left_at,
    case direction when 'found' then 'B2' else '' end, office_id,
    case when direction = 'found' and arrived_at is null then transfer_id end,
    direction = 'found' and outcome is null
  from run, (select id as report_id, 'found' as direction, * from things
    union all select lost_id, 'lost', things.* from losses join things using (id)) both_sides
  order by report_id`;

const BOOKS = `
  insert into custody_entries (tenant_id, id, report_id, position, step, office_id, from_office_id, shelf,
    transfer_id, batch_id, actor_id, day, days_to_return, created_at)
  select tenant, pg_temp.id_at(at, step || n), id, row_number() over (partition by id order by turn) - 1,
    step, office, lag(office) over (partition by id order by turn), 'B2',
    case step when 'sent' then transfer_id end, batch, clerk, (at at time zone zone)::date,
    case step when 'returned' then (at at time zone zone)::date - (came_at at time zone zone)::date end, at
  from run, things, lateral (values
    (0, 'received', came_at, first_office, null), (1, 'sent', sent_at, first_office, transfer_id),
    (2, 'arrived', arrived_at, next_office, transfer_id), (3, outcome, left_at, office_id, disposal_id)
  ) steps (turn, step, at, office, batch) where at is not null;

  insert into stock_tallies (tenant_id, month, office_id, category_id, received, cohort, cohort_returned,
    transferred_out, transferred_in, returned, timed_returns, return_days, disposed)
  select tenant, to_char(at at time zone zone, 'YYYY-MM'), office, category_id,
    count(*) filter (where step = 'received'), count(*) filter (where step = 'received'),
    count(*) filter (where step = 'received' and outcome = 'returned'),
    count(*) filter (where step = 'out'), count(*) filter (where step = 'in'),
    count(*) filter (where step = 'returned'), count(*) filter (where step = 'returned'),
    coalesce(sum((at at time zone zone)::date - (came_at at time zone zone)::date)
      filter (where step = 'returned'), 0),
    count(*) filter (where step = 'disposed')
  from run, things, lateral (values
    ('received', came_at, first_office), ('out', arrived_at, first_office),
    ('in', arrived_at, next_office), (outcome, left_at, office_id)
  ) steps (step, at, office) where at is not null group by 1, 2, 3, 4`;

const CASEWORK = `
  insert into matches (tenant_id, id, lost_id, found_id, state, assessment, announced)
  select tenant, lost_id, lost_id, id, case waits_for when 'match' then 'suggested' else 'confirmed' end,
    jsonb_build_object('score', round(0.7 + 0.3 * pg_temp.roll(n, 'score')::numeric, 3), 'band', 'strong',
      'evidence', '[]'::jsonb), true
  from run, losses;

  insert into conversations (tenant_id, id, kind, state, report_id, sender, desk_only, reached_reporter,
    made_pair, awaits_staff, created_at)
  select tenant, id, coalesce(waits_for, 'claim'), case when outcome is null then 'open' else 'collected' end,
    id, '{"name": "Test Person", "email": "owner@example.org", "language": "en"}', true, false, false,
    outcome is null, came_at
  from run, things where waits_for in ('claim', 'tip') or outcome = 'returned' and n % 2 = 0;

  insert into relayed_messages (tenant_id, id, conversation_id, side, text, state, created_at)
  select tenant_id, id, id, 'sender', 'It has a wooden handle.', 'delivered', created_at from conversations;

  insert into flags (tenant_id, id, report_id, reason, text, created_at)
  select tenant, id, id, 'other', '', came_at from run, things where waits_for = 'flag';

  insert into calls (tenant_id, id, reason, report_id, reference, attempts, created_at)
  select tenant, id, 'report-expired', id, '', '[]', came_at from run, things where waits_for = 'call'`;

/** For a database that has one portal, with its admin and its offices. `sql` is a superuser. */
export async function seedStock(sql: pg.Client, things: number): Promise<void> {
  await sql.query(
    `create temp table run as select id as tenant, settings ->> 'timeZone' as zone, ${things} as size,
      (select id from users) as clerk, array(select id from offices order by id) as offices
    from tenants`,
  );
  for (const step of [FUNCTIONS, DRAW, 'analyze', BATCHES, REPORTS, 'analyze', BOOKS, CASEWORK])
    await sql.query(step);
  await sql.query('vacuum analyze');
  await sql.query('checkpoint');
}
