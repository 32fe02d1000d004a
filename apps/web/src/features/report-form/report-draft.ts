import { conditionSchema, type ReportRules } from '@reunion/contracts';
import { AUDIENCES } from '@reunion/contracts/roles';
import * as z from 'zod';
import { readDraftPhotos } from '../drafts/draft-photos.ts';
import { readDraft } from '../drafts/draft-store.ts';
import { caseValuesAfter, caseValuesOf } from './case-values.ts';
import type { FormPhoto, TypedReport } from './form-values.ts';
import { markedName, readMarkedName, withMarks } from './photo-marks.ts';

const draftSchema = z.object({
  idempotencyKey: z.string(),
  unansweredKey: z.string().optional(),
  report: z.object({
    occurredOn: z.string(),
    occurredTime: z.string().nullish(),
    consent: z.object({ name: z.string(), relationship: z.string() }).nullish(),
    condition: conditionSchema.nullish(),
    facility: z.string().optional(),
    place: z.array(z.string()),
    comment: z.string(),
    keptAt: z.string().optional(),
    officeId: z.string().nullable().optional(),
    audience: z.enum(AUDIENCES).optional(),
    properties: z.record(z.string(), z.unknown()),
    contact: z.object({
      name: z.string(),
      email: z.string(),
      phone: z.string(),
      showEmail: z.boolean(),
    }),
  }),
});

export interface ReportDraft {
  /** Kept with the text, so that sending again after a reload cannot make a second report. */
  idempotencyKey: string;
  /** The key of a try that has had no clear answer. */
  unansweredKey?: string;
  report: TypedReport;
}

/** The saved draft, fitted to `initial` in case the form's fields have changed since. */
export function readReportDraft(
  name: string,
  rules: ReportRules,
  initial: TypedReport,
): ReportDraft | undefined {
  const draft = draftSchema.safeParse(readDraft(name)).data;
  if (!draft) return undefined;

  const { place, properties, keptAt = '', officeId = initial.officeId } = draft.report;
  return {
    idempotencyKey: draft.idempotencyKey,
    unansweredKey: draft.unansweredKey,
    report: {
      ...initial,
      ...draft.report,
      ...caseValuesOf(rules, caseValuesAfter(initial, draft.report)),
      keptAt: initial.keptAt === undefined ? undefined : keptAt,
      officeId: initial.officeId === undefined ? undefined : officeId,
      place: initial.place?.map((_, level) => place[level] ?? ''),
      properties: Object.fromEntries(
        Object.keys(initial.properties ?? {}).map((key) => [key, properties[key] ?? '']),
      ),
    },
  };
}

/** A photo that the report already has is kept by its id. */
export function photosToKeep(photos: FormPhoto[]): (File | string)[] {
  return photos.map((photo) => (photo instanceof File ? photo : markedName(photo.id, photo)));
}

export async function readPhotosOfDraft(name: string, initial: FormPhoto[]): Promise<FormPhoto[]> {
  const kept = await readDraftPhotos(name);
  if (!Array.isArray(kept)) return initial;
  return kept.flatMap((entry: unknown) => {
    if (entry instanceof File) return [entry];
    const { name: id, staffOnly, ageTaken } = readMarkedName(String(entry));
    return initial.flatMap((photo) => {
      if (photo instanceof File || photo.id !== id) return [];
      // A draft never publishes a photo, which someone may have made private since.
      return withMarks(photo, { staffOnly: staffOnly || photo.staffOnly, ageTaken });
    });
  });
}
