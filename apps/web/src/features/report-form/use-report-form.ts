import type { GuestReceipt, ReportRules, ReportView } from '@reunion/contracts';
import { ApiError, isProblem, useViewer } from '@reunion/plugin-sdk/web';
import { newIdempotencyKey, serverIssues, useZodForm } from '@reunion/ui/form';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type BaseSyntheticEvent, useCallback, useEffect, useRef, useState } from 'react';
import { saveDraftPhotos } from '../drafts/draft-photos.ts';
import { draftNameOf, readDraft, removeDraft, saveDraft } from '../drafts/draft-store.ts';
import { categoriesQuery, useReportWritten } from '../reports/queries.ts';
import {
  formSchema,
  type FormValues,
  NO_CONTACT,
  type ReportFormState,
  type Submission,
  type TypedReport,
} from './form-values.ts';
import { photosToKeep, readPhotosOfDraft, readReportDraft } from './report-draft.ts';
import { useFieldLabels } from './use-field-labels.ts';

export interface Delivery {
  idempotencyKey: string;
  /** An earlier try with this key has had no clear answer. */
  mayHaveArrived: boolean;
  /** Who opened the form. The server refuses the report from any other account. */
  writerId: string | undefined;
  onProgress: (fraction: number) => void;
  /** Puts other values into the open form. */
  refill: (values: FormValues) => void;
}

/** The report is in the outbox. The server has not answered. */
export interface Kept {
  kept: true;
}

export type Posted = ReportView | GuestReceipt | Kept;

export interface ReportFormOptions<Answer extends Posted> {
  rules: ReportRules;
  initial: FormValues;
  /** The version that an edit began from. */
  stored?: ReportView;
  /** Staff take it down from someone who must be told what comes of it. */
  fromCaller?: boolean;
  /** Tells this form's draft from those of other forms. */
  draftName: string;
  /** May ask something between the check of the form and its sending. */
  beforeSending?: (proceed: () => void) => void;
  send: (submission: Submission, delivery: Delivery) => Promise<Answer>;
  onSent: (answer: Answer) => void;
  /** For a caller that tells of a failure in its own way. */
  onFailed?: (error: Error) => void;
}

interface ReportFormFlow {
  form: ReportFormState;
  /** Whether the form opened with text from an earlier visit. */
  restored: boolean;
  discardDraft: () => void;
  submit: (event: BaseSyntheticEvent) => Promise<void>;
  /** Sends the form again under a new key, as a report of its own. */
  submitAsNew: (event: BaseSyntheticEvent) => Promise<void>;
  sending: boolean;
  uploaded: number;
  /** A failure that the fields do not explain. */
  error: Error | null;
}

export function useReportForm<Answer extends Posted>(
  options: ReportFormOptions<Answer>,
): ReportFormFlow {
  const { rules, initial, beforeSending, send, onSent, onFailed } = options;
  const { user } = useViewer();
  // The draft stays its writer's when their sign-in ends under the open form.
  const [writerId] = useState(user?.id);
  const draftName = draftNameOf(writerId, options.draftName);
  const [draft, setDraft] = useState(() => readReportDraft(draftName, rules, initial.report));
  const [uploaded, setUploaded] = useState(0);
  const idempotencyKey = useRef(draft?.idempotencyKey ?? newIdempotencyKey());
  const unansweredKey = useRef(draft?.unansweredKey);
  const submitting = useRef(false);
  const fields = useFieldLabels(rules);
  const written = useReportWritten();
  const queryClient = useQueryClient();

  const form = useZodForm({
    schema: formSchema(rules, Boolean(user?.email), options),
    defaultValues: { ...initial, report: draft?.report ?? initial.report },
    shouldFocusError: false,
  });

  const keep = useCallback(
    (typed: TypedReport) => {
      // The next visitor on this phone must not read a number, or send a report under it.
      const report = writerId ? typed : { ...typed, contact: NO_CONTACT };
      saveDraft(draftName, {
        idempotencyKey: idempotencyKey.current,
        unansweredKey: unansweredKey.current,
        report,
      });
    },
    [draftName, writerId],
  );

  const { subscribe, setValue, getValues } = form;
  const [openedWith] = useState(initial.photos);
  const [firstName] = useState(draftName);
  useEffect(() => {
    if (!draft) return undefined;
    let wanted = true;
    void readPhotosOfDraft(firstName, openedWith).then(
      (photos) => wanted && setValue('photos', photos),
    );
    return () => {
      wanted = false;
    };
  }, [draft, firstName, openedWith, setValue]);

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values: { report, photos }, name, type }) => {
          // An accepted suggestion is set by code, and so has no type.
          if (type !== 'change' && !name?.startsWith('report.properties.')) return;
          keep(report);
          if (name === 'photos') saveDraftPhotos(draftName, photosToKeep(photos));
        },
      }),
    [subscribe, keep, draftName],
  );

  // When the category is changed under an open form, the draft goes with it.
  const keptAs = useRef(draftName);
  useEffect(() => {
    if (keptAs.current === draftName) return;
    const hadDraft = readDraft(keptAs.current) !== undefined;
    removeDraft(keptAs.current);
    keptAs.current = draftName;
    if (!hadDraft) return;
    keep(getValues('report'));
    saveDraftPhotos(draftName, photosToKeep(getValues('photos')));
  }, [draftName, keep, getValues]);

  const issueAt = (error: Error | null, name: string): string | undefined =>
    serverIssues(error).get(name.replace(/^report\./, ''));

  /** Such a refusal needs a correction, and "try again later" would be wrong advice. */
  function isShownAtFields(error: Error | null): boolean {
    const shown = fields.filter(([name]) => issueAt(error, name)).length;
    return shown > 0 && shown === serverIssues(error).size;
  }

  function setUnanswered(key: string | undefined): void {
    unansweredKey.current = key;
    const saved = readDraft(draftName);
    if (saved && typeof saved === 'object') saveDraft(draftName, { ...saved, unansweredKey: key });
  }

  const mutation = useMutation<Answer, Error, Submission>({
    mutationFn: (submission: Submission) => {
      setUploaded(0);
      const before = unansweredKey.current;
      // Noted first, since the page may be closed before the answer comes.
      setUnanswered(idempotencyKey.current);
      return send(submission, {
        idempotencyKey: idempotencyKey.current,
        mayHaveArrived: before === idempotencyKey.current,
        writerId,
        onProgress: setUploaded,
        refill: (values) => form.reset(values, { keepFieldsRef: true }),
      }).catch((error: unknown) => {
        if (error instanceof ApiError && error.problem.status < 500) setUnanswered(before);
        throw error;
      });
    },
    onSuccess: (answer: Posted) => {
      removeDraft(draftName);
      if ('status' in answer) written(answer);
    },
    onError: (error) => {
      // The form applies the same rules, so the category may have changed since it was fetched.
      if (serverIssues(error).size > 0) void queryClient.invalidateQueries(categoriesQuery);
      for (const [name] of fields) {
        const message = issueAt(error, name);
        if (message) form.setError(name, { message });
      }
    },
    onSettled: () => {
      submitting.current = false;
    },
  });

  // Quick taps land before the button is redrawn as disabled. The key would make one report of
  // them, but each would still upload the photos.
  function deliver(submission: Submission): void {
    if (submitting.current) return;
    submitting.current = true;
    mutation.mutate(submission, {
      onSuccess: (answer) => onSent(answer),
      onError(error) {
        if (isShownAtFields(error)) return;
        if (!isProblem(error, 'idempotency_key_reused', 'changed_meanwhile')) onFailed?.(error);
      },
    });
  }

  function submit(event: BaseSyntheticEvent): Promise<void> {
    // A property that was archived while the form was open has no field left to complain on.
    const typed = form.getValues('report.properties') ?? {};
    const asked = rules.category.properties.map(({ key }) => [key, typed[key] ?? '']);
    setValue('report.properties', Object.fromEntries(asked));
    setValue('report.category', rules.category.key);
    return form.handleSubmit((submission) =>
      beforeSending ? beforeSending(() => deliver(submission)) : deliver(submission),
    )(event);
  }

  return {
    form,
    restored: draft !== undefined,
    discardDraft() {
      removeDraft(draftName);
      idempotencyKey.current = newIdempotencyKey();
      setDraft(undefined);
      form.reset(initial);
    },
    submit,
    submitAsNew(event) {
      idempotencyKey.current = newIdempotencyKey();
      keep(form.getValues('report'));
      return submit(event);
    },
    sending: mutation.isPending,
    uploaded,
    error: isShownAtFields(mutation.error) ? null : mutation.error,
  };
}
