import {
  applyReportRules,
  checkPerson,
  type Contact,
  isBlank,
  isFoundByGuest,
  issue,
  MAX_PHOTOS_PER_REPORT,
  needsPhoto,
  type NewReport,
  type newReportSchema,
  type PhotoView,
  type PropertyDefinition,
  type ReportContent,
  reportFormSchema,
  type ReportRules,
  type ReportView,
  type UserView,
} from '@reunion/contracts';
import type { ZodForm } from '@reunion/ui/form';
import * as z from 'zod';
import { caseValuesOf } from './case-values.ts';
import { nameOfFile } from './photo-marks.ts';

/** A photo that is about to be uploaded, or one that the report already has. */
export type FormPhoto = File | PhotoView;

export type TypedReport = z.input<typeof newReportSchema>;

export interface FormValues {
  report: TypedReport;
  photos: FormPhoto[];
}

export interface Submission {
  report: NewReport;
  photos: FormPhoto[];
}

export type ReportFormState = ZodForm<FormValues, Submission>;

export const NO_CONTACT: Contact = { name: '', email: '', phone: '', showEmail: false };

/**
 * `hasEmail` tells whether the reporter is asked for their address first, or for their number.
 * `stored` is the report that an edit began from. A caller has to leave a way to reach them.
 */
export function formSchema(
  rules: ReportRules,
  hasEmail = true,
  { stored, fromCaller = false }: { stored?: ReportView; fromCaller?: boolean } = {},
): z.ZodType<Submission, FormValues> {
  // Whoever holds someone's papers has to be within reach.
  const needsContact =
    fromCaller ||
    (rules.category.subject === 'document' && rules.direction === 'found' && !rules.byStaff);
  const noContact =
    hasEmail && !fromCaller
      ? { path: ['contact', 'email'], message: issue('email_required') }
      : { path: ['contact', 'phone'], message: issue('contact_required') };
  return z
    .object({
      report: reportFormSchema(rules).refine(
        ({ contact }) => !needsContact || Boolean(contact?.email || contact?.phone),
        { ...noContact, when: () => true },
      ),
      photos: z
        .array(z.custom<FormPhoto>())
        .min(needsPhoto(rules) ? 1 : 0, issue('photo_required'))
        .max(MAX_PHOTOS_PER_REPORT),
    })
    .refine(
      ({ report, photos }) =>
        !isFoundByGuest(rules) ||
        photos.length > 0 ||
        namesOf(rules).some(({ key }) => !isBlank(report.properties[key])),
      { path: ['photos'], message: issue('photo_or_name'), when: () => true },
    )
    .superRefine(
      (values, ctx) => {
        const before = stored && { ...stored, photoCount: stored.photos.length };
        for (const [field, message] of personIssues(rules, values, before)) {
          ctx.addIssue({ code: 'custom', path: ['report', ...field.split('.')], message });
        }
      },
      { when: () => true },
    );
}

/** Only those of the values taken together. Each on its own has been checked already. */
function personIssues(
  rules: ReportRules,
  { report, photos }: Submission,
  before: ReportContent | undefined,
): [field: string, packed: string][] {
  const photoCount = photos.length;
  const { checked, issues } = applyReportRules(rules, { ...report, photoCount });
  const known = new Set(issues.keys());
  checkPerson(issues, rules, { ...checked, comment: report.comment, photoCount }, before);
  return [...issues].filter(([field]) => !known.has(field));
}

export function namesOf({ category }: ReportRules): PropertyDefinition[] {
  return category.properties.filter(({ matching }) => matching === 'name');
}

/** Whether the form asks where staff keep the thing. */
export function asksKeptAt({ byStaff, direction, category }: ReportRules): boolean {
  return byStaff && direction === 'found' && category.subject !== 'person';
}

/** A loss has an office too: the one that took the report. */
function asksOffice({ byStaff, category }: ReportRules): boolean {
  return byStaff && category.subject !== 'person';
}

export function keyOfPhoto(photo: FormPhoto): string {
  return photo instanceof File
    ? `${nameOfFile(photo)} ${photo.size} ${photo.lastModified}`
    : photo.id;
}

export function filesOf(photos: FormPhoto[]): File[] {
  return photos.filter((photo) => photo instanceof File);
}

export function blankReport(rules: ReportRules, user: UserView | null): TypedReport {
  return {
    category: rules.category.key,
    direction: rules.direction,
    occurredOn: rules.today,
    ...caseValuesOf(rules),
    place: rules.placeLevels.map(() => ''),
    comment: '',
    keptAt: asksKeptAt(rules) ? '' : undefined,
    officeId: asksOffice(rules) ? (user?.officeId ?? null) : undefined,
    properties: Object.fromEntries(rules.category.properties.map(({ key }) => [key, ''])),
    // Staff file for someone else, whose details they type in.
    contact:
      user && !rules.byStaff
        ? {
            ...NO_CONTACT,
            name: `${user.firstName} ${user.lastName}`.trim(),
            email: user.email,
            phone: user.phone,
          }
        : NO_CONTACT,
  };
}

export function storedReport(rules: ReportRules, report: ReportView): TypedReport {
  return {
    category: report.category,
    direction: report.direction,
    occurredOn: report.occurredOn,
    ...caseValuesOf(rules, report),
    place: rules.placeLevels.map((_, level) => report.place[level] ?? ''),
    comment: report.comment,
    keptAt: asksKeptAt(rules) ? (report.keptAt ?? '') : undefined,
    officeId: asksOffice(rules) ? report.officeId : undefined,
    properties: Object.fromEntries(
      rules.category.properties.map(({ key }) => [key, report.properties[key] ?? '']),
    ),
    contact: { ...NO_CONTACT, ...report.contact },
  };
}
