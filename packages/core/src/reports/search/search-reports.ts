import { issue, type Page, type ReportQuery } from '@reunion/contracts';
import { invalidField } from '@reunion/contracts/server';
import { MAX, validate } from 'uuid';
import type { ShownReport } from '../../model/report.entity.ts';
import { isStaff } from '../../model/report.policy.ts';
import type { TenantScope } from '../../platform/context.ts';
import { runSql } from '../../platform/db/run-sql.ts';
import { isAmong, type Sql, sql } from '../../platform/db/sql.ts';
import { namesIn } from './place-filters.ts';
import { probablyIn } from './place-marks.ts';
import { distancesByWord, hitsOf, isHopeless, narrowQuestion } from './postings.ts';
import { whereVisible, type ListScope, readReports } from './read-reports.ts';
import { type Question, readQuestion } from './readings.ts';

interface Hit {
  id: string;
  distance: number;
}

/** The hits at one distance, which come in their order, or those from it on, which need a sort. */
interface Pass {
  distance: number;
  andFarther: boolean;
}

interface Sieve {
  /** A condition on the terms. */
  among: Sql;
  /** Gives a row if the viewer may see `hit.id` and it passes the filters. */
  admission: Sql;
}

const EVERY_REPORT = sql`true`;

function readCursor(cursor: string | undefined): Hit {
  if (!cursor) return { distance: 0, id: MAX };
  const [, distance, id = ''] = /^(\d{1,3})_(.+)$/.exec(cursor) ?? [];
  if (!validate(id)) throw invalidField('cursor', issue('cursor_invalid'));
  return { distance: Number(distance), id };
}

function leastDistance(question: Question): number {
  return distancesByWord(question).reduce((sum, [nearest = 0]) => sum + nearest, 0);
}

/** Several words have many sums, and a pass for each would read the same terms again and again. */
function passesFor(question: Question, from: number): Pass[] {
  const [distances = [], ...others] = distancesByWord(question);
  if (others.length === 0) {
    return distances.filter((d) => d >= from).map((distance) => ({ distance, andFarther: false }));
  }
  const distance = Math.max(from, leastDistance(question));
  return [
    { distance, andFarther: false },
    { distance: distance + 1, andFarther: true },
  ];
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

/** `offset 0` keeps the planner from asking for the admission of more hits than fill the page. */
function admittedHits(
  scope: TenantScope,
  question: Question,
  { distance, andFarther }: Pass,
  after: Hit,
  { among, admission }: Sieve,
): Sql {
  const older = distance === after.distance ? sql`${among} and report_id < ${after.id}` : among;
  const hits = hitsOf(scope, andFarther ? question : within(question, distance), older);
  const wanted = andFarther ? sql`distance >= ${distance}` : sql`distance = ${distance}`;
  const order = andFarther ? sql`distance, id desc` : sql`id desc`;
  return sql`
    select id, distance
    from (select * from (${hits}) hits where ${wanted} order by ${order} offset 0) hit
    where (${admission}) is not null order by ${order}`;
}

/** The reports that have every word, the closest first and then the newest. */
export async function searchReports(
  scope: ListScope,
  q: string,
  filters: Sql[],
  { limit, cursor, place = '' }: ReportQuery,
): Promise<Page<ShownReport>> {
  const admission = sql`select id from reports where id = hit.id and ${whereVisible(scope, filters)}`;
  const among = probablyIn(namesIn(place));
  const after = readCursor(cursor);
  const question = await narrowQuestion(scope, readQuestion(q, isStaff(scope.viewer)), among);

  const hits: Hit[] = [];
  for (const pass of isHopeless(question) ? [] : passesFor(question, after.distance)) {
    const admitted = admittedHits(scope, question, pass, after, { among, admission });
    hits.push(...(await runSql<Hit>(scope, sql`${admitted} limit ${limit + 1 - hits.length}`)));
    if (hits.length > limit) break;
  }

  const shown = hits.slice(0, limit);
  const ids = shown.map(({ id }) => id);
  const reports =
    ids.length > 0
      ? await readReports(scope, [isAmong(sql`id`, shown)], { order: 'desc', limit })
      : [];
  const last = hits.length > limit ? hits[limit - 1] : undefined;
  return {
    items: reports.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
    nextCursor: last ? `${last.distance}_${last.id}` : null,
  };
}

/** The same reports as a filter, for another order, or to ask about one report. */
export async function wordsFilter(scope: TenantScope, q: string, reportId?: string): Promise<Sql> {
  const among = reportId ? sql`report_id = ${reportId}` : EVERY_REPORT;
  const question = await narrowQuestion(scope, readQuestion(q, isStaff(scope.viewer)), among);
  if (isHopeless(question)) return sql`false`;

  return sql`id in (select id from (${hitsOf(scope, question, among)}) hits)`;
}
