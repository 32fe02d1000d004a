import { useMutation } from '@tanstack/react-query';
import type { BaseSyntheticEvent } from 'react';
import type { DefaultValues, FieldPath, FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { type CheckedForm, serverIssues, useCheckedForm } from './use-checked-form.ts';

interface SentFormOptions<Values extends FieldValues, Output, Answer> {
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<Values>;
  /** The fields that the server may refuse although the schema took them. */
  refusable: FieldPath<Values>[];
  send: (values: Output) => Promise<Answer>;
  onSent: (answer: Answer) => unknown;
}

export interface SentForm<Values extends FieldValues, Output> extends CheckedForm<Values, Output> {
  submit: (event: BaseSyntheticEvent) => Promise<void>;
  busy: boolean;
  /** A failure that no field shows. */
  failure: Error | null;
}

/** A checked form that sends itself, and shows the server's refusals beside their fields. */
export function useSentForm<Values extends FieldValues, Output, Answer>({
  refusable,
  send,
  onSent,
  ...options
}: SentFormOptions<Values, Output, Answer>): SentForm<Values, Output> {
  const form = useCheckedForm(options);
  const refused = (error: Error | null): FieldPath<Values>[] =>
    refusable.filter((name) => serverIssues(error).has(name));

  const sending = useMutation({
    mutationFn: send,
    onSuccess: onSent,
    onError(error) {
      for (const name of refused(error)) {
        form.setError(name, { message: serverIssues(error).get(name) }, { shouldFocus: true });
      }
    },
  });

  return {
    ...form,
    submit: form.handleSubmit((values) => sending.mutate(values)),
    busy: sending.isPending,
    failure: refused(sending.error).length > 0 ? null : sending.error,
  };
}
