import { type FilterQuery, raw } from '@mikro-orm/postgresql';
import {
  type Audience,
  audiencesOf,
  hasRole,
  type PropertyDefinition,
  type ReportStatus,
  type Viewer,
  yearsBetween,
} from '@reunion/contracts';
import { clock } from '../platform/clock.ts';
import { isAmong, type Sql, sql } from '../platform/db/sql.ts';
import type { Category } from './category.entity.ts';
import type { Report, ShownReport } from './report.entity.ts';

const ADULT_AGE = 18;

/** What lists and searches show unless they are asked for more. */
export const LISTED_STATUSES: ReportStatus[] = ['pending', 'open', 'resolved'];
/** Someone is still looking, so these are the reports that photo search covers. */
export const ACTIVE_STATUSES: ReportStatus[] = ['pending', 'open'];

export const ACTIVE: FilterQuery<Report> = { deletedAt: null, status: ACTIVE_STATUSES };

export function isActive(report: ShownReport): boolean {
  return !report.deletedAt && ACTIVE_STATUSES.includes(report.status);
}

export function isStaff(viewer: Viewer): boolean {
  return hasRole(viewer.role, 'staff');
}

export function isReporter(viewer: Viewer, report: ShownReport): boolean {
  return viewer.userId !== null && viewer.userId === report.reporterId;
}

/** Those who may edit a report are also those who see all of it. */
export function canEditReport(viewer: Viewer, report: ShownReport): boolean {
  return isStaff(viewer) || isReporter(viewer, report);
}

/** What staff have in their care, its finder can still read, but no longer change or delete. */
export function canAlter(viewer: Viewer, report: ShownReport): boolean {
  return isStaff(viewer) || (isReporter(viewer, report) && !report.takenOver && !report.keptAt);
}

export function canChangeStatus(viewer: Viewer, report: ShownReport): boolean {
  return isStaff(viewer) || (canAlter(viewer, report) && !report.closedByStaff);
}

/** The reports that exist for this viewer. Every read goes through it. */
export function visibleTo(viewer: Viewer): FilterQuery<Report> {
  if (isStaff(viewer)) return { deletedAt: null };

  const published: FilterQuery<Report> = {
    audience: audiencesOf(viewer.role),
    // Not a join, which a lock on the report would extend to its category.
    category: { $ne: raw('all(array(select id from categories where not enabled))') },
    $or: [{ status: 'open' }, { status: 'resolved', listedUntil: { $gt: clock.now() } }],
  };
  const own = viewer.userId ? [{ reporterId: viewer.userId }] : [];
  return { deletedAt: null, $or: [published, ...own] };
}

/** `visibleTo` for a statement that is written without the ORM. */
export function visibilityCondition(viewer: Viewer, categories: Category[]): Sql {
  if (isStaff(viewer)) return sql`deleted_at is null`;

  const published = sql`audience in (${audiencesOf(viewer.role)})
    and ${isAmong(
      sql`category_id`,
      categories.filter(({ enabled }) => enabled),
    )}
    and (status = 'open' or status = 'resolved' and listed_until > ${clock.now().toISOString()})`;
  return sql`deleted_at is null and (${published} or reporter_id = ${viewer.userId})`;
}

/** `visibleTo` for a report that is already loaded. */
export function canSee(viewer: Viewer, report: ShownReport): boolean {
  const { status, listedUntil, audience, deletedAt, category } = report;
  const stillListed = status === 'resolved' && listedUntil !== null && listedUntil > clock.now();
  const published =
    category.enabled &&
    (status === 'open' || stillListed) &&
    audiencesOf(viewer.role).includes(audience);
  return !deletedAt && (published || canEditReport(viewer, report));
}

/** `visibleTo` for an active report, in the form that the vector index filters on. */
export function findableBy({ status, audience }: Pick<Report, 'status' | 'audience'>): Audience {
  return status === 'open' ? audience : 'staff';
}

/** The properties that the viewer may see on other people's reports. */
export function propertiesVisibleTo(viewer: Viewer, category: Category): PropertyDefinition[] {
  const audiences = audiencesOf(viewer.role);
  return category.properties.filter(({ visibility }) => audiences.includes(visibility));
}

/** A photo of a document shows its number, whether the document was lost or found. */
export function seesOnlyBlur(viewer: Viewer, report: ShownReport): boolean {
  return report.category.subject === 'document' && !canEditReport(viewer, report);
}

export function isFoundPerson(report: Pick<Report, 'category' | 'direction'>): boolean {
  return report.category.subject === 'person' && report.direction === 'found';
}

/** Staff answer for every found person, and for a found thing that was brought to the desk. */
export function isWithStaff(report: ShownReport): boolean {
  const atTheDesk = report.filedByStaff || report.keptAt !== '';
  return isFoundPerson(report) || (report.direction === 'found' && atTheDesk);
}

/** The lower of the stated age and what the birth date gives. */
export function ageOf(
  { properties }: Pick<Report, 'properties'>,
  today: string,
): number | undefined {
  const { age, dateOfBirth } = properties;
  const ages = [age, typeof dateOfBirth === 'string' && yearsBetween(dateOfBirth, today)]
    .filter((years) => typeof years === 'number')
    .filter((years) => !Number.isNaN(years));
  return ages.length > 0 ? Math.min(...ages) : undefined;
}

export function isKnownChild(report: ShownReport, today: string): boolean {
  return concernsChild(report, today) && ageOf(report, today) !== undefined;
}

/** Either report of a pair can call for the check. The one who collects cannot waive it by an age. */
export function needsGuardianCheck(pair: Report[], today: string): boolean {
  return pair.some((report) => concernsChild(report, today));
}

/** A found person of unknown age counts as one. */
export function concernsChild(
  report: Pick<Report, 'category' | 'direction' | 'properties'>,
  today: string,
): boolean {
  if (report.category.subject !== 'person') return false;
  const age = ageOf(report, today);
  return age === undefined ? report.direction === 'found' : age < ADULT_AGE;
}

export { publicPlaceDepth } from '@reunion/contracts';
