import { audiencesOf, MAX_PLACE_LEVELS } from '@reunion/contracts';
import { isStaff, publicPlaceDepth } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { districtMarksOf } from './place-marks.ts';
import { DISTANCE, type Half, NEAR, type Question, type Reading } from './readings.ts';
import { DESK_SOURCE, isWord, LAST_CHARACTER, levelAudience, type TermAudience } from './terms.ts';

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

/** In a person's name, which that of an item is not. A key can be a name's in only one category. */
const IN_NAME = sql`case property when '' then false when ${DESK_SOURCE} then true else (
  select subject <> 'item'
    and categories.properties @> jsonb_build_array(jsonb_build_object('key', property, 'matching', 'name'))
  from reports join categories on categories.id = category_id where reports.id = report_id) end`;

function fits({ prefix, spelling, inName }: Reading): Sql {
  if (inName) return IN_NAME;
  if (!spelling) return sql`true`;
  return prefix ? sql`starts_with(spelling, ${spelling})` : sql`spelling = ${spelling}`;
}

/** The distance at which a row of the list stands for a word, if it does. */
function distanceTo(word: number, { readings }: List): Sql {
  const cases = readings
    .filter(({ first, last, half }) => !half && first <= word && word <= last)
    .toSorted((a, b) => a.distance - b.distance)
    .map((reading) => sql`when ${fits(reading)} then ${reading.distance}`);
  return cases.length > 0 ? sql`case ${joinSql(cases, ' ')} end` : sql`null::integer`;
}

const columnOf = (word: number, name = 'word'): Sql => ({ text: `${name}${word}`, params: [] });

/** A bit for each cut at which one of the readings is this side of the word. */
function cutsOf(word: number, side: Half['side'], readings: Reading[]): number {
  return readings.reduce(
    (bits, { first, half }) =>
      first === word && half?.side === side ? bits | (1 << half.cut) : bits,
    0,
  );
}

const SIDES = ['head', 'tail'] as const;

/** The columns that say which halves of a word a row of the list is. A half is a whole word, spelt as its term. */
function halfColumns(word: number, { readings }: List): Sql[] {
  return SIDES.map(
    (side) =>
      sql`case when spelling = term then ${cutsOf(word, side, readings)} else 0 end as ${columnOf(word, side)}`,
  );
}

/** The distance of a report that has both halves of one cut. */
function byHalves(word: number): Sql {
  const [head, tail] = [columnOf(word, 'head'), columnOf(word, 'tail')];
  return sql`case when bit_or(${head}) & bit_or(${tail}) <> 0 then ${DISTANCE.sound} end`;
}

function hasTellingHalf(word: number, readings: Reading[]): Sql[] {
  const telling = readings.filter(({ half }) => half?.isTelling);
  return SIDES.map(
    (side) => sql`bit_or(${columnOf(word, side)}) & ${cutsOf(word, side, telling)} <> 0`,
  );
}

/**
 * The `id` and `distance` of each report that the question admits, newest first. The index holds a
 * term's reports in that order, so this is a merge, and stops when its reader does.
 */
export function hitsOf(scope: TenantScope, { words, readings }: Question, among: Among): Sql {
  const halved = [...new Set(readings.flatMap(({ first, half }) => (half ? first : [])))];
  const nearest = (word: number): Sql => {
    const whole = sql`min(${columnOf(word)})`;
    return halved.includes(word) ? sql`least(${whole}, ${byHalves(word)})` : whole;
  };
  const lists = listsOf(readings).map((list) => {
    const distances = words.map((_, word) => sql`${distanceTo(word, list)} as ${columnOf(word)}`);
    const halves = halved.flatMap((word) => halfColumns(word, list));
    return sql`(
      select report_id, ${joinSql([...distances, ...halves], ', ')}
      from ${postings(scope, list.prefix, sql`${list.term}`, among(list.term))}
        and (${joinSql(list.readings.map(fits), ' or ')})
      order by report_id desc
    )`;
  });
  const total = joinSql(
    words.map(({ ifMissing = 2 * NEAR }, word) => sql`coalesce(${nearest(word)}, ${ifMissing})`),
    ' + ',
  );
  const telling = words.flatMap(({ isTelling }, word) =>
    isTelling ? sql`${nearest(word)} < ${DISTANCE.place}` : [],
  );
  telling.push(...halved.flatMap((word) => hasTellingHalf(word, readings)));
  const bound = sql`case when ${joinSql([sql`false`, ...telling], ' or ')} then ${2 * NEAR} else ${NEAR} end`;
  return sql`
    select report_id as id, ${total} as distance
    from (select * from (${joinSql(lists, ' union all ')}) lists order by report_id desc) merged
    group by report_id having ${total} < ${bound} order by report_id desc`;
}
