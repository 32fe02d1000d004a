import { audiencesOf } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import type { Question, Reading } from './readings.ts';

/** Sorts after every letter. */
const LAST_CHARACTER = '\u{10FFFF}';
/** Only the typing errors of a word are more. They are whole words, of letters alone. */
const FEW_TERMS = 2;

/**
 * The terms that the viewer may see and that fit a reading. Under row-level security only plain
 * comparisons use an index, so a prefix is a range.
 */
function postings(scope: TenantScope, prefix: boolean, term: Sql, spelling: Sql, among: Sql): Sql {
  const [sounds, isSpelt] = prefix
    ? [
        sql`term > ${term} and term < ${term} || ${LAST_CHARACTER}`,
        sql`starts_with(spelling, ${spelling})`,
      ]
    : [sql`term = ${term}`, sql`spelling = ${spelling}`];
  return sql`search_terms where ${sounds} and (${spelling} is null or ${isSpelt})
    and audience in (${audiencesOf(scope.viewer.role)}) and ${among}`;
}

function postingsOf(scope: TenantScope, { prefix, spelling }: Reading, term: Sql, among: Sql): Sql {
  return postings(scope, Boolean(prefix), term, sql`${spelling || null}::text`, among);
}

/** One look-up for all whole words and one for all prefixes, since planning costs more than they do. */
function probeFew(scope: TenantScope, readings: Reading[], prefix: boolean, among: Sql): Sql {
  const probes = readings.flatMap((reading, index) =>
    Boolean(reading.prefix) === prefix && reading.terms.length <= FEW_TERMS
      ? reading.terms.map((wanted) => ({ index, wanted, written: reading.spelling || null }))
      : [],
  );
  return sql`
    select index, wanted
    from json_to_recordset(${JSON.stringify(probes)}) as probe(index integer, wanted text, written text),
    lateral (
      select from ${postings(scope, prefix, sql`wanted`, sql`written`, among)}
      order by term, report_id limit 1) present`;
}

/** Hops from each term that is there to the next, past all the hundreds that are not. */
function probeMany(scope: TenantScope, reading: Reading, index: number, among: Sql): Sql {
  // In a subquery, since the planner would take longer to weigh each term than the search takes.
  const anyTerm = sql`any((select string_to_array(${reading.terms.join(' ')}, ' '))::text[])`;
  const after = sql`${among} and term > hop.wanted`;
  return sql`(
    with recursive hop (wanted) as (
      select '' collate "C" union all
      select next.term from hop, lateral (
        select term from ${postingsOf(scope, reading, anyTerm, after)}
        order by term limit 1
      ) next)
    select ${index} as index, wanted from hop offset 1)`;
}

/** Leaves out the terms that no report has. That changes no result, only the work. */
export async function narrowQuestion(
  scope: TenantScope,
  { wordCount, readings }: Question,
  among: Sql,
): Promise<Question> {
  const probes = [
    ...[false, true].map((prefix) => probeFew(scope, readings, prefix, among)),
    ...readings.flatMap((reading, index) =>
      reading.terms.length > FEW_TERMS ? [probeMany(scope, reading, index, among)] : [],
    ),
  ];

  const found = await runSql<{ index: number; wanted: string }>(
    scope,
    joinSql(probes, ' union all '),
  );
  const narrowed = readings.map((reading, index) => ({
    ...reading,
    terms: found.filter((row) => row.index === index).map(({ wanted }) => wanted),
  }));
  return { wordCount, readings: narrowed.filter(({ terms }) => terms.length > 0) };
}

/** For each word, the distances at which it can be in a report, nearest first. */
export function distancesByWord({ wordCount, readings }: Question): number[][] {
  return Array.from({ length: wordCount }, (_, word) => {
    const own = readings.filter(({ first, last }) => first <= word && word <= last);
    return [...new Set(own.map(({ distance }) => distance))].toSorted((a, b) => a - b);
  });
}

export function isHopeless(question: Question): boolean {
  return distancesByWord(question).some((own) => own.length === 0);
}

/**
 * The `id` and `distance` of each report that has every word, newest first. The index holds a
 * term's reports in that order, so this is a merge, and stops when its reader does.
 */
export function hitsOf(scope: TenantScope, { wordCount, readings }: Question, among: Sql): Sql {
  const columns = Array.from({ length: wordCount }, (_, word) => `word${word}`);
  const lists = readings.flatMap((reading) => {
    const { first, last, distance } = reading;
    const distances = columns.map((column, word) => {
      return `${first <= word && word <= last ? distance : 'null'}::integer as ${column}`;
    });
    return reading.terms.map(
      (term) => sql`(
        select report_id, ${{ text: distances.join(', '), params: [] }}
        from ${postingsOf(scope, reading, sql`${term}`, among)} order by report_id desc
      )`,
    );
  });
  const total = { text: columns.map((column) => `min(${column})`).join(' + '), params: [] };
  return sql`
    select report_id as id, ${total} as distance
    from (select * from (${joinSql(lists, ' union all ')}) lists order by report_id desc) merged
    group by report_id having ${total} is not null order by report_id desc`;
}
