import {
  type CategoryDefinition,
  type Contact,
  isAge,
  isBlank,
  type PhotoView,
  type PropertyDefinition,
  type PropertyValue,
  type ReportChanges,
  type ReportView,
  withOptionsOf,
} from '@reunion/contracts';
import { caseValuesAfter } from './case-values.ts';
import { filesOf, type FormValues, type Submission, type TypedReport } from './form-values.ts';
import { uploadMarksOf, withMarks } from './photo-marks.ts';

/** The server still checks a value that has changed. */
function admitting(
  definition: PropertyDefinition,
  stored: PropertyValue | undefined,
  today: string,
): PropertyDefinition {
  if (stored === undefined) return { ...definition, required: [] };
  if (definition.past && String(stored) > today) return { ...definition, past: false };
  if (isAge(definition) && typeof stored === 'string') {
    return { ...definition, min: undefined, max: undefined };
  }
  if (typeof stored !== 'number') return withOptionsOf(definition, stored);

  const { min, max, whole } = definition;
  return {
    ...definition,
    min: min === undefined ? min : Math.min(min, stored),
    max: max === undefined ? max : Math.max(max, stored),
    whole: whole && Number.isInteger(stored),
  };
}

/** A rule that the stored report does not meet must not block a change to something else. */
export function lenientFor(
  report: ReportView,
  category: CategoryDefinition,
  today: string,
): CategoryDefinition {
  const named = category.properties.some(
    ({ key, matching }) => matching === 'name' && key in report.properties,
  );
  return {
    ...category,
    properties: category.properties.map((definition) =>
      admitting(definition, report.properties[definition.key], today),
    ),
    nameRequired: named ? category.nameRequired : [],
    photoRequired: report.photos.length > 0 ? category.photoRequired : [],
    // The server still checks a place that has changed.
    fullPlaceRequired: [],
  };
}

function differ(before: unknown, after: unknown): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}

function ifChanged<Value>(before: unknown, after: Value): Value | undefined {
  return differ(before, after) ? after : undefined;
}

/** A version of a report, as the form would show it. */
export interface StoredValues {
  report: TypedReport;
  photos: PhotoView[];
}

function changedContact(
  before: Partial<Contact> = {},
  after: Partial<Contact> = {},
): Partial<Contact> | undefined {
  const changed = new Map(Object.entries(after));
  for (const [part, value] of Object.entries(before)) {
    if (changed.get(part) === value) changed.delete(part);
  }
  return changed.size > 0 ? Object.fromEntries(changed) : undefined;
}

function changedMarks<Mark extends 'staffOnly' | 'ageTaken'>(
  before: PhotoView[],
  after: Submission['photos'],
  mark: Mark,
): Record<string, PhotoView[Mark]> | undefined {
  const marks = after.flatMap((photo) => {
    if (photo instanceof File) return [];
    const changed = before.some((old) => old.id === photo.id && old[mark] !== photo[mark]);
    return changed ? [[photo.id, photo[mark]] as const] : [];
  });
  return marks.length > 0 ? Object.fromEntries(marks) : undefined;
}

/** Only what the person changed, so that two people's edits do not undo each other. */
export function changesBetween(
  before: StoredValues,
  { report, photos }: Submission,
): ReportChanges {
  const keptIds = new Set(photos.flatMap((photo) => (photo instanceof File ? [] : photo.id)));
  const officeId = ifChanged(before.report.officeId, report.officeId);
  return {
    occurredOn: ifChanged(before.report.occurredOn, report.occurredOn),
    occurredTime: ifChanged(before.report.occurredTime, report.occurredTime),
    consent: ifChanged(before.report.consent, report.consent),
    condition: ifChanged(before.report.condition, report.condition),
    facility: ifChanged(before.report.facility, report.facility),
    place: ifChanged(before.report.place, report.place),
    comment: ifChanged(before.report.comment, report.comment),
    officeId,
    // Two offices may each have a shelf of that name.
    keptAt: officeId === undefined ? ifChanged(before.report.keptAt, report.keptAt) : report.keptAt,
    contact: changedContact(before.report.contact, report.contact),
    properties: Object.fromEntries(
      Object.entries(report.properties)
        .filter(([key, value]) => differ(before.report.properties?.[key], value))
        .map(([key, value]) => [key, isBlank(value) ? null : value]),
    ),
    removePhotos: before.photos.map(({ id }) => id).filter((id) => !keptIds.has(id)),
    ...uploadMarksOf(filesOf(photos)),
    staffOnlyPhotos: changedMarks(before.photos, photos, 'staffOnly'),
    photoAges: changedMarks(before.photos, photos, 'ageTaken'),
  };
}

/** The `latest` version with the person's own changes on top: those from `before` to `typed`. */
export function rebased(before: StoredValues, typed: Submission, latest: StoredValues): FormValues {
  const mine = changesBetween(before, typed);
  const { report, photos } = latest;
  const properties = Object.entries(mine.properties ?? {}).map(([key, value]) => [
    key,
    value ?? '',
  ]);
  return {
    report: {
      ...report,
      ...caseValuesAfter(report, mine),
      occurredOn: mine.occurredOn ?? report.occurredOn,
      place: mine.place ?? report.place,
      comment: mine.comment ?? report.comment,
      officeId: mine.officeId === undefined ? report.officeId : mine.officeId,
      keptAt: mine.keptAt ?? report.keptAt,
      contact: { ...report.contact, ...mine.contact },
      properties: { ...report.properties, ...Object.fromEntries(properties) },
    },
    photos: [
      ...photos
        .filter(({ id }) => !mine.removePhotos?.includes(id))
        .map((photo) =>
          withMarks(photo, {
            staffOnly: mine.staffOnlyPhotos?.[photo.id],
            ageTaken: mine.photoAges?.[photo.id],
          }),
        ),
      ...filesOf(typed.photos),
    ],
  };
}
