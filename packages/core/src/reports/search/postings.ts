import { audiencesOf, MAX_PLACE_LEVELS } from '@reunion/contracts';
import { isStaff, publicPlaceDepth } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { districtMarksOf } from './place-marks.ts';
import { DISTANCE, NEAR, type Question, type Reading } from './readings.ts';
import { isWord, LAST_CHARACTER, levelAudience, type TermAudience } from './terms.ts';

/** A further condition on the rows of a term. */
export type Among = (term: string) => Sql;

function readableBy({ viewer, tenant }: TenantScope): TermAudience[] {
  const length = isStaff(viewer) ? MAX_PLACE_LEVELS : publicPlaceDepth(tenant.settings);
  return [
    ...audiencesOf(viewer.role),
    ...Array.from({ length }, (_, level) => levelAudience(level)),
  ];
}

/**
 * The rows that the viewer may see of a term, or of the longer ones that begin so. Under row-level
 * security only plain comparisons use an index, so a prefix is a range.
 */
function postings(scope: TenantScope, prefix: boolean, term: Sql, among: Sql): Sql {
  const sounds = prefix
    ? sql`term > ${term} and term < ${term} || ${LAST_CHARACTER}`
    : sql`term = ${term}`;
  return sql`search_terms where ${sounds} and audience in (${readableBy(scope)}) and ${among}`;
}

/** Leaves out the terms that no report has, or none in the place's district. That changes no result, only the work. */
export async function narrowQuestion(
  scope: TenantScope,
  { words, readings }: Question,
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
      array[${readableBy(scope)}], ${districtMarksOf(place)})`,
  );
  const narrowed = readings.map((reading, index) => ({
    ...reading,
    terms: found.filter((row) => row.index === index).map(({ wanted }) => wanted),
  }));
  return { words, readings: narrowed.filter(({ terms }) => terms.length > 0) };
}

/** For each word, the distances that it can add to a report's, nearest first. */
export function distancesByWord({ words, readings }: Question): number[][] {
  return words.map(({ ifMissing = [] }, word) => {
    const own = readings.filter(({ first, last }) => first <= word && word <= last);
    return [...new Set(own.map(({ distance }) => distance).concat(ifMissing))].toSorted(
      (a, b) => a - b,
    );
  });
}

export function leastDistance(question: Question): number {
  return distancesByWord(question).reduce((sum, [nearest = Infinity]) => sum + nearest, 0);
}

export function isHopeless(question: Question): boolean {
  return question.readings.length === 0 || leastDistance(question) >= 2 * NEAR;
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

const columnOf = (word: number): Sql => ({ text: `word${word}`, params: [] });

/**
 * The `id` and `distance` of each report that the question admits, newest first. The index holds a
 * term's reports in that order, so this is a merge, and stops when its reader does.
 */
export function hitsOf(scope: TenantScope, { words, readings }: Question, among: Among): Sql {
  const lists = listsOf(readings).map((list) => {
    const distances = words.map((_, word) => sql`${distanceTo(word, list)} as ${columnOf(word)}`);
    return sql`(
      select report_id, ${joinSql(distances, ', ')}
      from ${postings(scope, list.prefix, sql`${list.term}`, among(list.term))}
        and (${joinSql(list.readings.map(fits), ' or ')})
      order by report_id desc
    )`;
  });
  const total = joinSql(
    words.map(
      ({ ifMissing = 2 * NEAR }, word) => sql`coalesce(min(${columnOf(word)}), ${ifMissing})`,
    ),
    ' + ',
  );
  const telling = words.flatMap(({ isTelling }, word) =>
    isTelling ? sql`min(${columnOf(word)}) < ${DISTANCE.place}` : [],
  );
  const bound = sql`case when ${joinSql([sql`false`, ...telling], ' or ')} then ${2 * NEAR} else ${NEAR} end`;
  return sql`
    select report_id as id, ${total} as distance
    from (select * from (${joinSql(lists, ' union all ')}) lists order by report_id desc) merged
    group by report_id having ${total} < ${bound} order by report_id desc`;
}
