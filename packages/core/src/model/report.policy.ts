import type { FilterQuery, ObjectQuery } from '@mikro-orm/postgresql';
import {
  audiencesOf,
  hasRole,
  isFoundThing,
  isPrivateDetail,
  type PropertyDefinition,
  type ReportStatus,
  type Viewer,
} from '@reunion/contracts';
import type { Category } from './category.entity.ts';
import type { Report, ShownPhoto, ShownReport } from './report.entity.ts';
import { isClosedTo } from './restriction.ts';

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
  return viewer.userId === null
    ? viewer.guestOf === report.id
    : viewer.userId === report.reporterId;
}

/** False for a walk-in's report, a guest's, an imported one, and one whose account is gone. */
export function hasAccount(report: ShownReport): boolean {
  return report.reporterId !== null && !report.filedByStaff;
}

/** A clerk filed it, or a guest did and it has joined no account. So only its contact says whose it is. */
export function isWalkIn({ filedByStaff, guest, reporterId }: Report): boolean {
  return filedByStaff || (guest !== null && reporterId === null);
}

/** Its account is gone, or it is held back from one. Nothing vouches for its number any more. */
export function isOrphaned({ filedByStaff, guest, reporterId }: Report): boolean {
  return reporterId === null && !filedByStaff && !guest?.joins;
}

/** Those who may edit a report are also those who see all of it, but for `isOutOfFindersHands`. */
export function canEditReport(viewer: Viewer, report: ShownReport): boolean {
  return isStaff(viewer) ? !isClosedTo(viewer, report) : isReporter(viewer, report);
}

type Whereabouts = Pick<Report, 'direction' | 'keptAt' | 'officeId' | 'transferId' | 'containerId'>;

/** Staff have said where they keep it. */
export function isKept(report: Whereabouts): boolean {
  const { direction, keptAt, officeId, transferId, containerId } = report;
  return (
    keptAt !== '' || (direction === 'found' && (officeId ?? transferId ?? containerId) !== null)
  );
}

/** The opposite of `isKept`, as a filter. */
export const NOT_KEPT: ObjectQuery<Report> = {
  keptAt: '',
  $or: [{ direction: 'lost' }, { officeId: null, transferId: null, containerId: null }],
};

/** What staff have in their care, its finder can still read, but no longer change or delete. */
export function canAlter(viewer: Viewer, report: ShownReport): boolean {
  return isStaff(viewer) || (isReporter(viewer, report) && !report.takenOver && !isKept(report));
}

/** The properties that the viewer may see on other people's reports. */
export function propertiesVisibleTo(viewer: Viewer, category: Category): PropertyDefinition[] {
  const audiences = audiencesOf(viewer.role);
  return category.properties.filter(({ visibility }) => audiences.includes(visibility));
}

/** Staff add to what is known of a thing that was handed in, and its finder could claim it with that. */
export function isOutOfFindersHands(viewer: Viewer, report: ShownReport): boolean {
  return isFoundThing(report) && !canAlter(viewer, report);
}

export function isWithheld(
  viewer: Viewer,
  report: ShownReport,
  property: PropertyDefinition,
): boolean {
  return isPrivateDetail(property) && isOutOfFindersHands(viewer, report);
}

export function canSeePhoto(viewer: Viewer, report: ShownReport, photo: ShownPhoto): boolean {
  return !photo.staffOnly || canAlter(viewer, report);
}

/** A photo of a document shows its number, whether the document was lost or found. */
export function seesOnlyBlur(viewer: Viewer, report: ShownReport): boolean {
  return report.category.subject === 'document' && !canEditReport(viewer, report);
}

export function isFoundPerson(
  report: Pick<Report, 'direction'> & { category: Pick<Category, 'subject'> },
): boolean {
  return report.category.subject === 'person' && report.direction === 'found';
}

export function isMissingPerson(
  report: Pick<Report, 'direction'> & { category: Pick<Category, 'subject'> },
): boolean {
  return report.category.subject === 'person' && report.direction === 'lost';
}

export function isUrgent(report: ShownReport): boolean {
  return report.urgent && isActive(report);
}

/** Staff answer for every found person, and for a found thing that was brought to the desk. */
export function isWithStaff(
  report: Whereabouts & Pick<Report, 'category' | 'filedByStaff'>,
): boolean {
  const atTheDesk = report.filedByStaff || isKept(report);
  return isFoundPerson(report) || (report.direction === 'found' && atTheDesk);
}

export { publicPlaceDepth } from '@reunion/contracts';
