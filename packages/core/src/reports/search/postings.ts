import { audiencesOf } from '@reunion/contracts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { districtMarksOf } from './place-marks.ts';
import type { Question, Reading } from './readings.ts';
import { isWord, LAST_CHARACTER } from './terms.ts';

/** A further condition on the rows of a term. */
export type Among = (term: string) => Sql;

/**
 * The rows that the viewer may see of a term, or of the longer ones that begin so. Under row-level
 * security only plain comparisons use an index, so a prefix is a range.
 */
function postings(scope: TenantScope, prefix: boolean, term: Sql, among: Sql): Sql {
  const sounds = prefix
    ? sql`term > ${term} and term < ${term} || ${LAST_CHARACTER}`
    : sql`term = ${term}`;
  return sql`search_terms where ${sounds} and audience in (${audiencesOf(scope.viewer.role)}) and ${among}`;
}

/** Leaves out the terms that no report has, or none in the place's district. That changes no result, only the work. */
export async function narrowQuestion(
  scope: TenantScope,
  { wordCount, readings }: Question,
  place: string[] = [],
): Promise<Question> {
  // One sorted text, which the database reads quickest. No folded text has two spaces in a row.
  const probes = readings.flatMap(({ terms, prefix, spelling }, index) =>
    terms[0]
      ? {
          index,
          terms: terms.toSorted().join('  '),
          prefix,
          spelling: spelling || null,
          word: isWord(terms[0]),
        }
      : [],
  );
  const found = await runSql<{ index: number; wanted: string }>(
    scope,
    sql`select * from present_terms(${JSON.stringify(probes)},
      array[${audiencesOf(scope.viewer.role)}], ${districtMarksOf(place)})`,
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

/** The rows of one term, with the readings that they can stand for. */
interface List {
  term: string;
  prefix: boolean;
  readings: Reading[];
}

/** A word as it is written and by its sound has one term, which is read once. */
function listsOf(readings: Reading[]): List[] {
  const lists = new Map<string, List>();
  for (const reading of readings) {
    const { prefix = false } = reading;
    for (const term of reading.terms) {
      const key = `${prefix} ${term}`;
      lists.set(key, { term, prefix, readings: [...(lists.get(key)?.readings ?? []), reading] });
    }
  }
  return [...lists.values()];
}

function fits({ prefix, spelling }: Reading): Sql {
  if (!spelling) return sql`true`;
  return prefix ? sql`starts_with(spelling, ${spelling})` : sql`spelling = ${spelling}`;
}

/** The distance at which a row of the list stands for a word, if it does. */
function distanceTo(word: number, { readings }: List): Sql {
  const cases = readings
    .filter(({ first, last }) => first <= word && word <= last)
    .toSorted((a, b) => a.distance - b.distance)
    .map((reading) => sql`when ${fits(reading)} then ${reading.distance}`);
  return cases.length > 0 ? sql`case ${joinSql(cases, ' ')} end` : sql`null::integer`;
}

/**
 * The `id` and `distance` of each report that has every word, newest first. The index holds a
 * term's reports in that order, so this is a merge, and stops when its reader does.
 */
export function hitsOf(scope: TenantScope, { wordCount, readings }: Question, among: Among): Sql {
  const columns = Array.from({ length: wordCount }, (_, word) => `word${word}`);
  const lists = listsOf(readings).map((list) => {
    const distances = columns.map(
      (text, word) => sql`${distanceTo(word, list)} as ${{ text, params: [] }}`,
    );
    return sql`(
      select report_id, ${joinSql(distances, ', ')}
      from ${postings(scope, list.prefix, sql`${list.term}`, among(list.term))}
        and (${joinSql(list.readings.map(fits), ' or ')})
      order by report_id desc
    )`;
  });
  const total = { text: columns.map((column) => `min(${column})`).join(' + '), params: [] };
  return sql`
    select report_id as id, ${total} as distance
    from (select * from (${joinSql(lists, ' union all ')}) lists order by report_id desc) merged
    group by report_id having ${total} is not null order by report_id desc`;
}
