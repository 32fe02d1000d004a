import { issue, type Page, type ReportQuery } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { MAX, validate } from 'uuid';
import type { ShownReport } from '../../model/report.entity.ts';
import type { TenantScope } from '../../platform/context.ts';
import { joinSql, type Sql, sql } from '../../platform/db/sql.ts';
import { filtersOf } from './filters.ts';
import { namesIn, testEachReport } from './place-filters.ts';
import { probablyIn } from './place-marks.ts';
import {
  type Among,
  distancesByWord,
  hitsOf,
  isHopeless,
  leastDistance,
  narrowQuestion,
} from './postings.ts';
import { readHits, withCategories } from './read-reports.ts';
import { NEAR, type Question, readQuestion } from './readings.ts';

export type ListedReport = ShownReport & { near?: true };

interface Hit {
  id: string;
  distance: number;
}

/** The hits at one distance, which come in their order, or those from it on, which need a sort. */
interface Pass {
  distance: number;
  andFarther: boolean;
}

/** More than any list has. */
const ALL = 2 ** 31;

function readCursor(cursor: string | undefined): Hit {
  if (!cursor) return { distance: 0, id: MAX };
  const [, distance, id = ''] = /^(\d{1,3})_(.+)$/.exec(cursor) ?? [];
  if (!validate(id)) throw invalidField('cursor', issue('cursor_invalid'));
  return { distance: Number(distance), id };
}

/** Several words have many sums, and a pass for each would read the same terms again and again. */
function passesFor(question: Question, from: number): Pass[] {
  const [distances = [], ...others] = distancesByWord(question);
  if (others.length === 0) {
    return distances.filter((d) => d >= from).map((distance) => ({ distance, andFarther: false }));
  }
  const distance = Math.max(from, leastDistance(question));
  const farthest = distancesByWord(question).reduce((sum, own) => sum + Math.max(...own), 0);
  return [
    { distance, andFarther: false },
    { distance: distance + 1, andFarther: true },
  ].filter((pass) => pass.distance <= farthest);
}

/** Without the readings that no report at this distance can owe its place to. */
function within(question: Question, distance: number): Question {
  const nearest = distancesByWord(question).map(([own = 0]) => own);
  const slack = distance - leastDistance(question);
  const readings = question.readings.filter(
    (reading) =>
      reading.distance <= Math.max(...nearest.slice(reading.first, reading.last + 1)) + slack,
  );
  return { ...question, readings };
}

/** The limit rules out parallel workers, which would mix the rows of one pass with the next's. */
function pick(hits: Sql, { distance, andFarther }: Pass): Sql {
  const wanted = andFarther ? sql`distance >= ${distance}` : sql`distance = ${distance}`;
  const order = andFarther ? sql`distance, id desc` : sql`id desc`;
  return sql`(select * from ${hits} where ${wanted} order by ${order} limit ${ALL})`;
}

/** The hits after the cursor, in their order. A pass runs only when its reader asks for more. */
function rankedHits(
  scope: TenantScope,
  question: Question,
  after: Hit,
  among: Among,
): Sql | undefined {
  const passes = isHopeless(question) ? [] : passesFor(question, after.distance);
  const [first, second] = passes;
  if (!first) return undefined;

  // Both passes read one merge, unless a prefix, which is sorted whole, would hold the first up.
  const hasPrefix = question.readings.some(({ prefix }) => prefix);
  if (second?.andFarther && after.id === MAX && !hasPrefix) {
    return sql`with hits as materialized (${hitsOf(scope, question, among)})
      (select * from hits where distance = ${first.distance} limit ${ALL})
      union all ${pick(sql`hits`, second)}`;
  }

  const older: Among = (term) => sql`${among(term)} and report_id < ${after.id}`;
  const picks = passes.map((pass) => {
    const { distance, andFarther } = pass;
    const hits = hitsOf(
      scope,
      andFarther ? question : within(question, distance),
      distance === after.distance ? older : among,
    );
    return pick(sql`(${hits}) hits`, pass);
  });
  return joinSql(picks, ' union all ');
}

/**
 * The reports that have every word, the closest first and then the newest, and after them those
 * that lack one. These are only farther away, so they need no pass or cursor of their own.
 */
export async function searchReports(
  reader: TenantScope,
  q: string,
  query: ReportQuery,
): Promise<Page<ListedReport>> {
  const { limit, cursor, place = '', near = true } = query;
  const after = readCursor(cursor);
  const asked = readQuestion(reader, q, { near });
  const [question, scope] = await Promise.all([
    narrowQuestion(reader, asked, namesIn(place)),
    withCategories(reader),
  ]);
  const { conditions } = filtersOf(scope, query, testEachReport);
  const hits = rankedHits(scope, question, after, probablyIn(namesIn(place)));
  const reports = hits ? await readHits(scope, hits, conditions, limit + 1) : [];
  const last = reports.length > limit ? reports[limit - 1] : undefined;
  return {
    items: reports
      .slice(0, limit)
      .map((report) =>
        report.distance < NEAR ? report : Object.assign(report, { near: true } as const),
      ),
    nextCursor: last ? `${last.distance}_${last.id}` : null,
  };
}

/** The reports that have every word, as a filter, for another order, or to ask about one report. */
export async function wordsFilter(scope: TenantScope, q: string, reportId?: string): Promise<Sql> {
  const among: Among = () => (reportId ? sql`report_id = ${reportId}` : sql`true`);
  const question = await narrowQuestion(scope, readQuestion(scope, q));
  if (isHopeless(question)) return sql`false`;

  return sql`id in (select id from (${hitsOf(scope, question, among)}) hits)`;
}
