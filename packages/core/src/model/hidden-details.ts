import { publicPlaceDepth, type Viewer } from '@reunion/contracts';
import type { TenantScope } from '../platform/context.ts';
import { canSee } from './report-visibility.ts';
import type { ShownPhoto, ShownReport } from './report.entity.ts';
import { isFoundPerson, isReporter, propertiesVisibleTo, seesOnlyBlur } from './report.policy.ts';

/** A detail is hidden if someone who is signed in, but has no part in the report, cannot see it. */
const STRANGER: Viewer = { role: 'user', userId: null };

/** Notes for the audit log that the answer to this request holds these fields of the report. */
export function noteRead(
  { reads, viewer }: TenantScope,
  report: ShownReport,
  fields: string[],
): void {
  const isPersonal = isReporter(viewer, report) && !report.filedByStaff;
  if (!reads || isPersonal || fields.length === 0) return;
  reads.set(report.id, new Set([...(reads.get(report.id) ?? []), ...fields]));
}

function hiddenKeys(report: ShownReport): string[] {
  const shown = new Set(propertiesVisibleTo(STRANGER, report.category).map(({ key }) => key));
  return Object.keys(report.properties).filter((key) => !shown.has(key));
}

function isHiddenPhoto(report: ShownReport, photo: ShownPhoto): boolean {
  return photo.staffOnly || !canSee(STRANGER, report) || seesOnlyBlur(STRANGER, report);
}

export function noteDetails(scope: TenantScope, report: ShownReport): void {
  if (!scope.reads) return;
  const { place, contact, keptAt, photos } = report;
  const hidden = {
    content: !canSee(STRANGER, report),
    place: isFoundPerson(report) && place.length > publicPlaceDepth(scope.tenant.settings),
    photos: [...photos].some((photo) => isHiddenPhoto(report, photo)),
    contact: contact !== null,
    keptAt: keptAt !== '',
    condition: report.condition !== null,
    facility: report.facility !== '',
    consent: report.consent !== null,
  };
  noteRead(scope, report, [
    ...Object.entries(hidden).flatMap(([field, isHidden]) => (isHidden ? [field] : [])),
    ...hiddenKeys(report).map((key) => `properties.${key}`),
  ]);
}

export function noteTitle(scope: TenantScope, report: ShownReport): void {
  if (!scope.reads) return;
  const names = report.category.properties.filter(({ matching }) => matching === 'name');
  const hasHiddenName = hiddenKeys(report).some((key) => names.some((name) => name.key === key));
  if (hasHiddenName || !canSee(STRANGER, report)) noteRead(scope, report, ['title']);
}

export function notePhoto(scope: TenantScope, report: ShownReport, photo: ShownPhoto): void {
  if (isHiddenPhoto(report, photo)) noteRead(scope, report, ['photos']);
}
