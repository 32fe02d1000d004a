import { serverFieldError } from '@reunion/ui/form';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useId } from 'react';
import { useDraftFields } from './use-draft-fields.ts';

interface DraftField {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

export interface DraftForm<Field extends string, Answer> {
  field: (name: Field) => DraftField;
  keep: () => void;
  sending: UseMutationResult<Answer, Error, void>;
  submit: (onSent?: (answer: Answer) => void) => void;
  /** A failure that no field explains. */
  failure: Error | null;
}

/** A few texts that the server alone checks, and that are kept until it has taken them. */
export function useDraftForm<Field extends string, Answer>(
  draftName: string,
  blank: Record<Field, string>,
  send: (values: Record<Field, string>) => Promise<Answer>,
): DraftForm<Field, Answer> {
  const id = useId();
  const { values, change, keep, clear } = useDraftFields(draftName, blank);
  const firstRefused = (error: Error | null): string | undefined =>
    Object.keys(blank).find((name) => serverFieldError(error, name));

  const sending = useMutation({
    mutationFn: () => send(values),
    onError: (error) => document.getElementById(`${id}${firstRefused(error)}`)?.focus(),
  });

  return {
    keep,
    sending,
    submit(onSent) {
      if (sending.isPending) return;
      // Given to `mutate`, this is skipped if the form was closed meanwhile. Whoever has not seen
      // the answer finds their text again.
      sending.mutate(undefined, {
        onSuccess(answer) {
          clear();
          onSent?.(answer);
        },
      });
    },
    failure: firstRefused(sending.error) ? null : sending.error,
    field: (name) => ({
      name: id + name,
      value: values[name],
      error: serverFieldError(sending.error, name),
      onChange({ target }) {
        change(name, target.value);
        if (serverFieldError(sending.error, name)) sending.reset();
      },
    }),
  };
}
