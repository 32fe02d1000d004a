import { useMutation } from '@tanstack/react-query';
import type { BaseSyntheticEvent } from 'react';
import type { DefaultValues, FieldPath, FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import { serverIssues } from './server-errors.ts';
import { useZodForm, type ZodForm } from './use-zod-form.ts';

interface SubmitFormOptions<Values extends FieldValues, Output, Answer> {
  schema: z.ZodType<Output, Values>;
  defaultValues: DefaultValues<Values>;
  /** The fields that the server may refuse although the schema took them. */
  serverFields: FieldPath<Values>[];
  send: (values: Output) => Promise<Answer>;
  onSent: (answer: Answer) => unknown;
}

export interface SubmitForm<Values extends FieldValues, Output> extends ZodForm<Values, Output> {
  submit: (event: BaseSyntheticEvent) => Promise<void>;
  busy: boolean;
  /** A failure that no field shows. */
  failure: Error | null;
}

/** A checked form that sends itself, and shows the server's refusals beside their fields. */
export function useSubmitForm<Values extends FieldValues, Output, Answer>({
  serverFields,
  send,
  onSent,
  ...options
}: SubmitFormOptions<Values, Output, Answer>): SubmitForm<Values, Output> {
  const form = useZodForm(options);
  const refused = (error: Error | null): FieldPath<Values>[] =>
    serverFields.filter((name) => serverIssues(error).has(name));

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
