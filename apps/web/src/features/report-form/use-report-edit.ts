import type { ReportChanges, ReportRules, ReportView } from '@reunion/contracts';
import { api, isProblem, NetworkError } from '@reunion/plugin-sdk/web';
import { newIdempotencyKey } from '@reunion/ui/form';
import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { reportQuery } from '../reports/queries.ts';
import { ifMatch } from '../reports/writes.ts';
import {
  filesOf,
  type FormPhoto,
  keyOfPhoto,
  storedReport,
  type Submission,
} from './form-values.ts';
import { marksOf, withMarks } from './photo-marks.ts';
import { changesBetween, rebased, type StoredValues } from './report-changes.ts';
import type { Delivery } from './use-report-form.ts';

/** A save that may or may not have reached the server. */
interface Attempt {
  key: string;
  /** Tells the same save, sent again, from another. */
  content: string;
  submission: Submission;
}

/** What turns one version of the form into another. */
interface Edit {
  before: StoredValues;
  typed: Submission;
}

interface ReportEdit {
  /** The version that the person has seen. A refetch does not move it, but a refused save does. */
  base: ReportView;
  /** The one before it, once someone else has been found to have changed the report. */
  superseded?: ReportView;
  /** `standingOn` gives the change of status that is wanted of a version, if any. */
  save: (
    submission: Submission,
    delivery: Delivery,
    standingOn: (report: ReportView) => ReportChanges | undefined,
  ) => Promise<ReportView>;
}

export function storedValues(rules: ReportRules, report: ReportView): StoredValues {
  return { report: storedReport(rules, report), photos: report.photos };
}

/** The server knows the key of a save that arrived. With a stale version, asking changes nothing. */
async function findArrived(attempts: Attempt[], stale: ReportView): Promise<Attempt | undefined> {
  for (const attempt of attempts) {
    const headers = { ...ifMatch(stale), 'idempotency-key': attempt.key };
    try {
      await api('PATCH /reports/:id', { params: { id: stale.id }, headers, body: {} });
    } catch (error) {
      if (isProblem(error, 'idempotency_key_reused')) return attempt;
      if (!isProblem(error, 'changed_meanwhile')) throw error;
    }
  }
  return undefined;
}

/** What the person has changed since a save that arrived. Its files are stored photos by now. */
function editSince(
  arrived: Submission,
  typed: Submission,
  base: ReportView,
  latest: ReportView,
): Edit {
  const added = latest.photos.filter(({ id }) => !base.photos.some((old) => old.id === id));
  const stored = new Map(
    filesOf(arrived.photos).map((file, position) => [keyOfPhoto(file), added[position]]),
  );
  const swap = (photo: FormPhoto): FormPhoto =>
    withMarks(stored.get(keyOfPhoto(photo)) ?? photo, marksOf(photo));
  const photos = arrived.photos.map(swap).flatMap((photo) => (photo instanceof File ? [] : photo));
  return { before: { ...arrived, photos }, typed: { ...typed, photos: typed.photos.map(swap) } };
}

/** Saves an edit once, however often it is sent, and never over a version that was not seen. */
export function useReportEdit(opened: ReportView, rules: ReportRules): ReportEdit {
  const queryClient = useQueryClient();
  const [versions, setVersions] = useState<Omit<ReportEdit, 'save'>>({ base: opened });
  const unanswered = useRef<Attempt[]>([]);

  async function send(
    base: ReportView,
    { before, typed }: Edit,
    standing: ReportChanges | undefined,
    { onProgress }: Delivery,
  ): Promise<ReportView> {
    const body = { ...changesBetween(before, typed), ...standing };
    const items = filesOf(typed.photos);
    const content = JSON.stringify([body, items.map(keyOfPhoto)]);
    const earlier = unanswered.current.find((attempt) => attempt.content === content);
    const key = earlier?.key ?? newIdempotencyKey();
    try {
      return await api('PATCH /reports/:id', {
        params: { id: base.id },
        headers: { ...ifMatch(base), 'idempotency-key': key },
        body,
        files: { field: 'photos', bodyField: 'report', items },
        onProgress,
      });
    } catch (error) {
      if (error instanceof NetworkError && !earlier) {
        unanswered.current.push({ key, content, submission: typed });
      }
      throw error;
    }
  }

  return {
    ...versions,
    async save(submission, delivery, standingOn) {
      const { base } = versions;
      const whole = { before: storedValues(rules, base), typed: submission };
      try {
        return await send(base, whole, standingOn(base), delivery);
      } catch (error) {
        if (!isProblem(error, 'changed_meanwhile')) throw error;

        const arrived = await findArrived(unanswered.current, base);
        const latest = await queryClient.fetchQuery({ ...reportQuery(base.id), staleTime: 0 });
        const rest = arrived ? editSince(arrived.submission, submission, base, latest) : whole;
        // If the only change is the person's own earlier save, there is nothing to show them.
        const isOwn = arrived && latest.version === (base.version ?? 0) + 1 && !standingOn(latest);

        unanswered.current = [];
        delivery.refill(rebased(rest.before, rest.typed, storedValues(rules, latest)));
        setVersions({ base: latest, superseded: isOwn ? undefined : base });
        if (!isOwn) throw error;
        return send(latest, rest, undefined, delivery);
      }
    },
  };
}
